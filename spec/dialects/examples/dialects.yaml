# The table of servers, without its wording.
version: 1
module: dialects/dialects
exports:
  dialects:
    - gives:
        openrouter:
          title: OpenRouter
          reasoningIn: reasoning
          needsBack:
            field: reasoning_details
          statusAsCode: true
        ollama:
          title: Ollama
          needsMaxTokens: true
          reasoningIn: reasoning
        llama-cpp:
          title: llama.cpp
          reasoningIn: reasoning_content
        mistral:
          title: Mistral
          refuses:
            - field: store
              status: 422
              source: Gitlawb/openclaude#739
            - field: max_completion_tokens
              status: 422
              source: editor-code-assistant/eca#315
          needsMaxTokens: true
          reasoningIn: content
          callIds:
            is:
              length: 9
              source: nearai/ironclaw#1241
          usageWithFinish: usage
        deepseek:
          title: DeepSeek
          reasoningIn: reasoning_content
          needsBack:
            field: reasoning_content
          needsTextBeforeCalls: true
        xai:
          title: xAI
          reasoningIn: reasoning_content
          countsReasoningApart: true
        groq:
          title: Groq
          reasoningIn: reasoning
          usageWithFinish: x_groq
        azure:
          is: { title: Azure OpenAI, keyHeader: api-key }
        gemini-chat:
          refuses:
            - field: store
              status: 400
              source: liliMozi/openhanako#394
          needsBack:
            field: extra_content
          omitsCallIds: true
          countsReasoningApart: true
        cerebras:
          title: Cerebras
          refuses:
            - field: store
              status: 400
              source: Gitlawb/openclaude#1040
            - field: reasoning_content
              status: 400
              source: egoist/chatwise-releases#1442
          reasoningIn: reasoning
