// The code that both adapters share takes its types from the package's first name.
declare module '@mariozechner/pi-coding-agent' {
  export * from '@earendil-works/pi-coding-agent';
}
