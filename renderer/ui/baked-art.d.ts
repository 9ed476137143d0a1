// scripts/setup/baked-art.ts makes these.

declare module '*.svg?baked=png' {
  const srcSet: string;
  export default srcSet;
}

declare module '*.svg?baked=jpeg' {
  const srcSet: string;
  export default srcSet;
}
