// What online play needs from a browser: sockets, notifications, and nostr-tools' cryptography.
// It decides nothing: see py/flipside/relays.
import * as nip44 from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

export { combine, fromHash } from "./group.js";

const conversations = new Map();

function conversation(secret, peer) {
  if (!conversations.has(secret + peer)) {
    conversations.set(secret + peer, nip44.getConversationKey(hexToBytes(secret), peer));
  }
  return conversations.get(secret + peer);
}

function orUndefined(attempt) {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

export const newSecret = () => bytesToHex(generateSecretKey());
export const publicKey = (secret) => getPublicKey(hexToBytes(secret));
export const sign = (unsigned, secret) =>
  JSON.stringify(finalizeEvent(JSON.parse(unsigned), hexToBytes(secret)));
export const verify = (event) => verifyEvent(JSON.parse(event));
export const encrypt = (text, secret, peer) =>
  orUndefined(() => nip44.encrypt(text, conversation(secret, peer)));
export const decrypt = (content, secret, peer) =>
  orUndefined(() => nip44.decrypt(content, conversation(secret, peer)));

// Calls hear(number, what, frame), until it is closed from either end.
export function connect(url, number, hear) {
  const socket = orUndefined(() => new WebSocket(url));
  if (!socket) {
    setTimeout(hear, 0, number, "closed");
    return { send() {}, close() {} };
  }
  socket.onopen = () => hear(number, "opened");
  socket.onmessage = ({ data }) => typeof data === "string" && hear(number, "received", data);
  socket.onclose = () => hear(number, "closed");
  return {
    send: (frame) => socket.readyState === WebSocket.OPEN && socket.send(frame),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

// A hidden page's timers ring once a second, or once a minute, and a shuffle takes dozens of them.
export function soon(callback) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(0);
}

export const permission = () => globalThis.Notification?.permission ?? "denied";

export async function notify(title, body, tag) {
  const icon = document.querySelector("link[rel=apple-touch-icon]")?.href;
  // Without `renotify`, one that replaces an earlier one of its tag makes no sound.
  const options = { body, tag, icon, renotify: true };
  try {
    // Phones show only those of a service worker.
    await (await navigator.serviceWorker.getRegistration()).showNotification(title, options);
  } catch {
    orUndefined(() => {
      new Notification(title, options).onclick = ({ target }) => {
        focus();
        target.close();
      };
    });
  }
}
