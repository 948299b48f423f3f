from importlib.metadata import version

from library import declined
from protocol import serve
from run import run

serve(
    {
        "runtime": {"name": "openai-agents-python", "version": version("openai-agents")},
        "supported": [
            *("wire.openai-responses", "wire.openai-chat"),
            *("loop.cancellation", "loop.follow-up", "loop.reasoning-replay", "loop.argument-feedback"),
            *("loop.stable-prefix", "dialect.trailing-slash"),
            *("loop.turn-ceiling", "loop.whole-schemas", "loop.unreported-usage", "loop.retry"),
            *("approval.ask", "approval.reasons", "approval.deferred"),
            *("portable.mcp", "portable.sessions", "portable.delegation", "portable.hooks"),
            *("portable.structured-output", "portable.images"),
        ],
        "roles": {"delegate": {"tool": "delegate", "arguments": {"input": "{{task}}"}}},
        "mcp_transports": ["stdio", "http"],
        "unsupported": {
            **declined(
                "It reaches other providers only through another library's models.",
                *("wire.anthropic-messages", "wire.gemini", "loop.wire-switch"),
            ),
            "loop.pause": "Only the Messages API pauses a turn.",
            "spec.loop": "It has a loop of its own.",
            "loop.events": "Its stream events are not the events of this spec.",
            "loop.feedback": "A call to an unknown tool raises ModelBehaviorError, which ends the run.",
            "loop.prompt-cancel": "An approval is awaited by the caller, outside the run.",
            "loop.typed-stops": "It has no stop for a truncation, and does not tell the model of one.",
            **declined(
                "OpenAI's client does the retrying, with jitter, and only before a response has begun.",
                *("loop.stream-retry", "loop.exact-back-off"),
            ),
            "loop.deadline": "Its timeouts are for one request or one tool.",
            "loop.token-ceiling": "It has no ceiling on tokens.",
            **declined("It has no prices.", "loop.spend-ceiling", "loop.unpriced"),
            "loop.gates": "It sets no limit on the size of arguments or results.",
            "loop.batching": "It runs all the calls of a response together.",
            **declined(
                "It compacts only through the provider's own endpoint, and asks for no summary.",
                *("loop.compaction", "portable.compaction"),
            ),
            "loop.structured-output": "It uses the provider's output format, and no `answer` tool.",
            "approval.ceiling": "Tools need approval one by one; it knows no risk.",
            **declined(
                "It hands an approval request back to the caller, who decides what no answer means.",
                *("approval.deny-by-default", "approval.never-silent"),
            ),
            **declined(
                "Its guardrails have no time limit, add no notes and cannot send the model back to work.",
                *("hooks.points", "hooks.call", "hooks.stop"),
            ),
            **declined(
                "Its shell and patch tools call an executor or an editor that the application must write.",
                *("portable.files", "portable.commands"),
            ),
            "portable.steering": "A run takes no message once it has begun.",
        },
    },
    run,
)
