// The build bundles this file. Installing the SDK would add 20 MB, and each run would load its 150 modules one by one.
export { OpenAI } from 'openai';
