"""One run of the graph. The conversation is a thread of its checkpointer, and an approval is an interrupt."""

from functools import reduce
from itertools import takewhile
from typing import Any

from agent import agent_of, content_of
from langchain.agents.middleware.model_call_limit import ModelCallLimitExceededError
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.messages.ai import add_usage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from library import http_client
from protocol import Host, Json

CUT_SHORT = ("length", "content_filter", "incomplete")


def replies_in(state: Json) -> list[AIMessage]:
    """Since the last prompt, the newest first."""
    latest = takewhile(lambda message: message.type != "human", reversed(state.get("messages", [])))
    return [message for message in latest if isinstance(message, AIMessage)]


def usage_of(replies: list[AIMessage]) -> Json | None:
    """The library's own sum."""
    if not any(reply.usage_metadata for reply in replies):
        return None
    total = reduce(add_usage, (reply.usage_metadata for reply in replies), None)
    usage = {"input_tokens": total["input_tokens"], "output_tokens": total["output_tokens"]}
    cached = total.get("input_token_details", {}).get("cache_read")
    return usage if cached is None else {**usage, "cached_input_tokens": cached}


def ending_of(state: Json, wants_object: bool) -> Json:
    """The graph returns its state however it ended. The provider's reason is in the metadata of the last reply."""
    last = next(iter(replies_in(state)), AIMessage(""))
    reason = last.response_metadata.get("finish_reason") or last.response_metadata.get("status")
    refused = last.additional_kwargs.get("refusal") or any(
        isinstance(block, dict) and block.get("type") == "refusal" for block in last.content
    )
    if reason in ("failed", "error"):
        return {"stop": {"kind": "failed", "message": f'The response ended as "{reason}".'}}
    if refused or reason in CUT_SHORT:
        stop = {"kind": "provider-incomplete", "reason": "refusal" if refused else reason}
        return {"stop": stop, "output": last.text}
    if not wants_object:
        return {"stop": {"kind": "completed"}, "output": last.text}
    if (answer := state.get("structured_response")) is None:
        return {"stop": {"kind": "unstructured"}}
    return {"stop": {"kind": "completed"}, "output": answer.model_dump(exclude_unset=True)}


async def run(params: Json, host: Host) -> Json:
    host.conversation = host.conversation or InMemorySaver()
    # Asking for `messages` makes the model stream.
    modes = ["values"] if params["model"].get("streaming") is False else ["messages", "values"]
    state: Json = {}

    async def decision_on(action: Json) -> Json:
        answer = await host.ask("approval/request", name=action["name"], arguments=action["args"])
        if answer.get("decision") == "allow":
            return {"type": "approve"}
        return {"type": "reject", "message": answer.get("reason")}

    async def converse(agent: Any) -> Json:
        nonlocal state
        given: Any = {"messages": [HumanMessage(content_of(params["input"], params.get("attachments", [])))]}
        while True:
            actions = []
            async for mode, chunk in agent.astream(given, {"configurable": {"thread_id": "1"}}, stream_mode=modes):
                if mode == "values":
                    state = {**state, **chunk}
                    for interrupt in chunk.get("__interrupt__", ()):
                        actions = interrupt.value["action_requests"]
            if not actions:
                return ending_of(state, "output_schema" in params)
            if not params.get("approver"):
                return {"stop": {"kind": "awaiting-approval"}}
            given = Command(resume={"decisions": [await decision_on(action) for action in actions]})

    try:
        async with http_client() as client:
            ending = await converse(agent_of(params, host, client))
    except ModelCallLimitExceededError as error:
        ending = {"stop": {"kind": "max-turns", "limit": error.run_limit}}
    except BaseException as error:
        ending = {"stop": host.stop_after(error)}
    replies = replies_in(state)
    return {**ending, "turns": len(replies), "usage": usage_of(replies)}
