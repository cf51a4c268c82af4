import { FALLBACK_FAILURES } from '@ood/runtime/fallback';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { REASONS } from './http/schemas.ts';

export type Metrics = ReturnType<typeof createMetrics>;

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];

/** No label takes its value from a request, so a client can neither read texts here nor make the series grow. */
export function createMetrics() {
  const registry = new Registry();
  const define = (name: string, help: string, ...labelNames: string[]) => ({
    name: `ood_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const metrics = {
    registry,
    requests: new Counter(define('requests_total', 'Requests. Status 499 is a client that left.', 'route', 'status')),
    latency: new Histogram({ ...define('request_duration_seconds', 'The time to answer', 'route'), buckets: SECONDS }),
    predictions: new Counter(define('predictions_total', 'Texts answered')),
    rejections: new Counter(define('rejections_total', 'Texts answered with no intent', 'reason')),
    fallbackCalls: new Counter(define('fallback_calls_total', 'Texts sent to the language model')),
    fallbackAnswers: new Counter(define('fallback_answers_total', "Texts with the language model's answer")),
    fallbackErrors: new Counter(define('fallback_errors_total', 'Doubtful texts that it failed to answer', 'cause')),
    fallbackCapped: new Counter(define('fallback_capped_total', 'Doubtful texts beyond the share that may be sent')),
    queue: new Gauge(define('queue_texts', 'Texts of the requests that have no answer yet')),
    workers: new Gauge(define('workers', 'Workers that are ready')),
    workersLost: new Counter(define('workers_lost_total', 'Workers that ended unasked')),
    reloads: new Counter(define('reloads_total', "Changes of the model's file", 'result')),
    logLinesLost: new Counter(define('log_lines_lost_total', 'Lines that could not be written to the log')),
    model: new Gauge(define('model_info', 'The model that answers', 'checksum', 'method')),
  };
  // A series that starts at its first event hides that event from rate().
  for (const reason of REASONS) if (reason !== 'accepted' && reason !== 'reply') metrics.rejections.inc({ reason }, 0);
  for (const result of ['ok', 'failed']) metrics.reloads.inc({ result }, 0);
  for (const cause of FALLBACK_FAILURES) metrics.fallbackErrors.inc({ cause }, 0);
  return metrics;
}
