/** Hosts that no public authority signs certificates for. */
export const isLocalHost = (hostname: string) =>
  /(^|\.)(test|localhost)\.?$/.test(hostname) || /^127(\.\d+){3}$/.test(hostname) || hostname === '[::1]';
