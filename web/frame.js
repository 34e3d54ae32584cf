// Tells the post around an embed how tall the embed would like to be.
export function reportHeight() {}
