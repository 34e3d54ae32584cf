// Fetches a language whole, and only then changes anything.
import { keepLanguage } from "./offline.js";
import { release } from "./release.js";
import { setRules } from "./rules.js";

const { get, screensOf, speak, wordsOf } = flipsideLoader;

// Python's messages as JSON, or "" for English.
export const messagesOf = async (code, name = "messages") =>
  code === "en" ? "" : (await get(`${code}/${name}.json`)).text();

// The packs that have been asked for, of those that bring their own messages.
const wordy = new Set();
// By language and pack: one that has arrived must open again with no network.
const arrived = {};
const messagesOfPacks = (code, packs) =>
  Promise.all([...packs].map(async (pack) => (arrived[`${code}/${pack}`] ??= await messagesOf(code, pack))));

export async function messagesFor(packs) {
  const code = document.documentElement.lang;
  const wanted = new Set(packs.flatMap((pack) => release.wordy[pack] ?? []));
  for (const pack of wanted) wordy.add(pack);
  const more = await messagesOfPacks(code, wanted);
  // A change of language meanwhile has brought its own.
  return code === document.documentElement.lang ? more : [];
}

let latest;

// Returns the messages, or nothing if a later call has overtaken this one.
export async function changeLanguage(code) {
  const call = (latest = {});
  const arriving = [messagesOf(code), messagesOfPacks(code, wordy), wordsOf(code), screensOf(code)];
  const [messages, more, words, { rules }] = await Promise.all(arriving);
  if (call !== latest) return undefined;
  if (more.length < wordy.size) return changeLanguage(code);
  speak(code, words);
  setRules(rules);
  keepLanguage();
  return { messages, more };
}
