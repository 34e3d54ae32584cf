// Fetches a language whole, and only then changes anything.
import { keepLanguage } from "./offline.js";
import { setRules } from "./rules.js";

const { get, screensOf, speak, wordsOf } = flipsideLoader;

// Python's messages as JSON, or "" for English.
export const messagesOf = async (code) => (code === "en" ? "" : (await get(`${code}/messages.json`)).text());

let latest;

// Returns the messages, or nothing if a later call has overtaken this one.
export async function changeLanguage(code) {
  const call = (latest = {});
  const [messages, words, { rules }] = await Promise.all([messagesOf(code), wordsOf(code), screensOf(code)]);
  if (call !== latest) return undefined;
  speak(code, words);
  setRules(rules);
  keepLanguage();
  return messages;
}
