import { InputError } from './errors.ts';

/** The proxy that a variable names, in either letter case. As for curl, one with no scheme is an HTTP proxy. */
function proxyIn(variable: string): string {
  const value = (process.env[variable.toLowerCase()] || process.env[variable] || '').trim();
  const proxy = !value || value.includes('://') ? value : `http://${value}`;
  // The value is not shown, since it may hold a password.
  if (proxy && !(URL.canParse(proxy) && /^https?:/i.test(proxy))) {
    throw new InputError(`${variable} is not the address of an HTTP proxy, such as http://user:password@proxy:3128.`);
  }
  return proxy;
}

export const hasProxy = (): boolean => Boolean(proxyIn('HTTPS_PROXY') || proxyIn('HTTP_PROXY'));

/** `fetch` that honours `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, which Node's own does not. */
export async function fetchByProxy(url: string, init: RequestInit): Promise<Response> {
  if (!hasProxy()) return fetch(url, init);
  const undici = await import('undici');
  const dispatcher = new undici.EnvHttpProxyAgent({
    httpProxy: proxyIn('HTTP_PROXY'),
    httpsProxy: proxyIn('HTTPS_PROXY'),
    // Proxies commonly allow a tunnel to port 443 only, so plain HTTP is forwarded.
    proxyTunnel: false,
  });
  return undici.fetch(url, { ...(init as object), dispatcher }) as Promise<unknown> as Promise<Response>;
}
