// Carries online play's messages: sockets, and nostr-tools' signatures and encryption.
// It is fetched only for online play, and decides nothing: see py/flipside/online.
import * as nip44 from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import * as utils from "nostr-tools/utils";

export { combine, fromHash } from "./group.js";

export function makeNotary() {
  const publicKey = (secret) => getPublicKey(utils.hexToBytes(secret));
  const conversations = new Map();
  function conversation(secret) {
    if (!conversations.has(secret)) {
      conversations.set(secret, nip44.getConversationKey(utils.hexToBytes(secret), publicKey(secret)));
    }
    return conversations.get(secret);
  }
  return {
    new_secret: () => utils.bytesToHex(generateSecretKey()),
    public_key: publicKey,
    sign: (unsigned, secret) =>
      JSON.stringify(finalizeEvent(JSON.parse(unsigned), utils.hexToBytes(secret))),
    verify: (event) => verifyEvent(JSON.parse(event)),
    encrypt: (text, secret) => nip44.encrypt(text, conversation(secret)),
    decrypt(content, secret) {
      try {
        return nip44.decrypt(content, conversation(secret));
      } catch {
        return undefined;
      }
    },
  };
}

// Calls hear(number, what, frame), until it is closed from either end.
export function connect(url, number, hear) {
  let socket;
  try {
    socket = new WebSocket(url);
  } catch {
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

export const permission = () => globalThis.Notification?.permission ?? "denied";

export async function notify(title, body, tag) {
  const options = { body, tag, icon: document.querySelector("link[rel=apple-touch-icon]")?.href };
  try {
    new Notification(title, options).onclick = ({ target }) => {
      focus();
      target.close();
    };
  } catch {
    // Phones leave notifications to the service worker.
    await (await navigator.serviceWorker?.getRegistration())?.showNotification(title, options);
  }
}
