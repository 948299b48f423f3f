from importlib.metadata import version

from library import declined
from protocol import serve
from run import run

serve(
    {
        "runtime": {"name": "langgraph", "version": version("langgraph")},
        "supported": [
            *("wire.openai-responses", "wire.openai-chat"),
            *("loop.cancellation", "loop.follow-up", "loop.reasoning-replay"),
            *("loop.feedback", "loop.argument-feedback"),
            *("loop.stable-prefix", "dialect.trailing-slash"),
            *("loop.turn-ceiling", "loop.whole-schemas", "loop.unreported-usage", "loop.retry"),
            *("approval.ask", "approval.reasons"),
            *("portable.compaction", "portable.commands", "portable.hooks", "portable.structured-output"),
            "portable.images",
        ],
        "roles": {"shell": {"tool": "shell", "arguments": {"command": "{{command}}"}}},
        "unsupported": {
            **declined(
                "Other providers' models are in further packages, which this adapter does not install.",
                *("wire.anthropic-messages", "wire.gemini", "loop.wire-switch"),
            ),
            "loop.pause": "Only the Messages API pauses a turn.",
            "spec.loop": "It has a loop of its own.",
            "loop.events": "Its stream modes are not the events of this spec.",
            "loop.prompt-cancel": "An approval is awaited by the caller, outside the run.",
            "loop.typed-stops": "It has no stop for a truncation, and does not tell the model of one.",
            **declined(
                "OpenAI's client does the retrying, with jitter, and only before a response has begun.",
                *("loop.stream-retry", "loop.exact-back-off"),
            ),
            "loop.deadline": "Its timeouts are for one request or one step.",
            "loop.token-ceiling": "It has no ceiling on tokens.",
            **declined("It has no prices.", "loop.spend-ceiling", "loop.unpriced"),
            "loop.gates": "It sets no limit on the size of arguments or results.",
            "loop.batching": "It runs all the calls of a response together.",
            "loop.compaction": "Its summarising middleware follows rules of its own.",
            "loop.structured-output": "It names its own tool for the answer, and forces a call from the first turn.",
            "approval.ceiling": "Tools need approval one by one; it knows no risk.",
            **declined(
                "To outlive a process it needs a database checkpointer, which this adapter does not install.",
                *("approval.deferred", "portable.sessions"),
            ),
            **declined(
                "It hands an approval request back to the caller, who decides what no answer means.",
                *("approval.deny-by-default", "approval.never-silent"),
            ),
            **declined(
                "Middleware can wrap any step, so time limits, notes and continuations would be the adapter's own.",
                *("hooks.points", "hooks.call", "hooks.stop"),
            ),
            "portable.mcp": "Its MCP client is in langchain-mcp-adapters, which this adapter does not install.",
            **declined(
                "The application writes such tools, or takes them from deepagents, which is another harness.",
                *("portable.files", "portable.delegation"),
            ),
            "portable.steering": "Only its hosted server takes a message during a run.",
        },
    },
    run,
)
