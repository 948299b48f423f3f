// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * Dated prices for models. A model that is not listed has no cost rather than a cost of zero.
 */
export interface RateCard {
  /**
   * The address of this schema, for editors.
   */
  $schema?: string;
  /**
   * The format's version. 1 if absent.
   */
  version?: 1;
  /**
   * Where the prices were read. Not blank.
   */
  source: string;
  /**
   * The day they were read, as YYYY-MM-DD.
   */
  as_of: string;
  /**
   * Prices by the model id that the provider reports.
   */
  models: {
    [k: string]: Rates;
  };
}

/**
 * One model's prices.
 */
export interface Rates {
  /**
   * Prompt tokens that touched no cache.
   */
  input_usd_per_mtok: Rate;
  /**
   * Prompt tokens read from a cache.
   */
  cached_input_usd_per_mtok: Rate;
  /**
   * Prompt tokens written to a cache. Without it a turn that writes has no price.
   */
  cache_creation_input_usd_per_mtok?: Rate;
  /**
   * Generated tokens.
   */
  output_usd_per_mtok: Rate;
}

/**
 * US dollars for a million tokens, with at most six decimals.
 */
export type Rate = number;
