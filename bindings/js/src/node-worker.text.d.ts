// embed.js writes this file.

declare const text: string;
export default text;
