declare module '*?raw' {
  const text: string;
  export default text;
}

declare module '*?program' {
  const javaScript: string;
  export default javaScript;
}

declare module '*?bundle' {
  const text: string;
  export default text;
}
