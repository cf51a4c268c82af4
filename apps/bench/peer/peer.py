"""The benchmark's works in plain PyTorch, for: npm run -s speed -- --peer "python3 apps/bench/peer/peer.py"

It does one work, at the sizes in src/speed/works, and prints its seconds. It needs only the torch package.
"""

import argparse
import time

import torch
from torch import nn
from torch.nn import functional as F

WARM_UP_SECONDS, TIMED_SECONDS, STEPS_AT_ONCE = 1, 3, 32


def time_steps(modules, loss_of, batch, device):
    """The mean time of a training step. As in ours, the batch starts on the CPU, and the loss is read only now and then."""
    adam = torch.optim.Adam(nn.ModuleList(modules).to(device).parameters(), lr=1e-4, fused=True)

    def step_for(seconds):
        steps, start = 0, time.perf_counter()
        while time.perf_counter() - start < seconds:
            for _ in range(min(steps + 1, STEPS_AT_ONCE)):
                adam.zero_grad()
                loss = loss_of(*(part.to(device, non_blocking=True) for part in batch))
                loss.backward()
                adam.step()
                steps += 1
            loss.item()
        return (time.perf_counter() - start) / steps

    # The first steps load libraries, which can take all of one warm-up.
    step_for(WARM_UP_SECONDS)
    step_for(WARM_UP_SECONDS)
    return step_for(TIMED_SECONDS)


def lstm_step(device):
    words, hidden = 6000, 300
    embed, lstm, output = nn.Embedding(words, hidden), nn.LSTM(hidden, hidden), nn.Linear(hidden, words)
    sentences = F.pad(torch.randint(2, words, (7, 64)), (0, 0, 1, 1))  # [time, batch], with a boundary at each end

    def loss_of(ids):
        states, _ = lstm(embed(ids[:-1]))
        return F.cross_entropy(output(states.flatten(0, 1)), ids[1:].flatten())

    return time_steps([embed, lstm, output], loss_of, [sentences], device)


def bert_step(device):
    sentences, tokens, hidden, classes = 128, 16, 768, 19
    layer = nn.TransformerEncoderLayer(hidden, 12, 4 * hidden, 0.1, "gelu", 1e-12, batch_first=True)
    layer.dropout = nn.Identity()  # BERT has none inside its feed-forward block.
    head = nn.Sequential(nn.Linear(hidden, hidden), nn.ReLU(), nn.Dropout(0.1), nn.Linear(hidden, classes))
    batch = [2 * torch.rand(sentences, tokens, hidden) - 1, torch.arange(sentences) % classes]
    return time_steps([layer, head], lambda x, labels: F.cross_entropy(head(layer(x).mean(1)), labels), batch, device)


def local_outlier_factors(features, queries, neighbours=20):
    def nearest(rows, count):
        found = [torch.cdist(block, features).topk(count, largest=False) for block in rows.split(1000)]
        return torch.cat([block.values for block in found]), torch.cat([block.indices for block in found])

    # A training row's nearest is itself.
    distances, near = (part[:, 1:] for part in nearest(features, neighbours + 1))
    reaches = distances[:, -1]

    def density(distances, near):
        return 1 / (torch.maximum(distances, reaches[near]).mean(1) + 1e-10)

    densities = density(distances, near)
    distances, near = nearest(queries, neighbours)
    return densities[near].mean(1) / density(distances, near)


def lof(device):
    features, queries = torch.rand(10_000, 600), torch.rand(1000, 600)
    local_outlier_factors(features[:100].to(device), queries[:100].to(device)).cpu()
    start = time.perf_counter()
    local_outlier_factors(features.to(device), queries.to(device)).cpu()
    return time.perf_counter() - start


WORKS = {"lstm-step": lstm_step, "bert-step": bert_step, "lof": lof}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", help=f"one of {', '.join(WORKS)}; for any other it prints nan")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--tf32", action="store_true", help="let CUDA round to 10 bits in products; ours never does")
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.backends.cudnn.allow_tf32 = torch.backends.cuda.matmul.allow_tf32 = options.tf32
    print(WORKS[options.work](options.device) if options.work in WORKS else "nan")
