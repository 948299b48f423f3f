// The build bundles this file. Installing the SDK would add 35 MB, and each run would load its modules one by one.
export { BaseAnthropic } from '@anthropic-ai/sdk';
