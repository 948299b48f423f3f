version: 1
module: loop/functions/setup-digest
exports:
  # Checkpoints store these. Each is the SHA-256 of the setup as JSON with sorted keys.
  setupDigest:
    - given: [{ model: { name: m }, timing: { max_retries: 1 } }, absent]
      gives: 7f7e45feb305bed9a3e9a306939bde1dbf9e3ef87529a4a4df6f80fbfa033fee
    - given: [{ model: { name: m }, approver: true, limits: { max_turns: 2 }, tools: [] }, Be kind.]
      gives: 9ec9f474757ee9e3fb7182bd5c47c285cefdf58a2f1ea8b2b4cd8149a1a19d89
