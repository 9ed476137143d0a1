import { once } from 'node:events';
import { type Browser, type ConnectOverCDPTransport, chromium } from '@playwright/test';
import { WebSocket } from 'undici';

/**
 * Playwright watches a page's requests, and Chromium then keeps a copy of every reply within the page, up to 200 MB.
 * Each piece of music that was played would count as the app's own memory.
 */
const keepingNoReplies = (message: { method?: string }): object =>
  message.method === 'Network.enable' ? { ...message, params: { maxTotalBufferSize: 0 } } : message;

/** Attaches to a running app over Chromium's debugging protocol. */
export async function attachDebugger(address: string): Promise<Browser> {
  const socket = new WebSocket(address);
  const transport: ConnectOverCDPTransport = {
    send: (message) => socket.send(JSON.stringify(keepingNoReplies(message))),
    close: () => socket.close(),
  };
  // Playwright must have dealt with one message, promises and all, before it is given the next.
  socket.addEventListener('message', ({ data }) => setImmediate(() => transport.onmessage?.(JSON.parse(data))));
  socket.addEventListener('close', () => setImmediate(() => transport.onclose?.()));
  await once(socket, 'open');
  return chromium.connectOverCDP(transport);
}
