"""The library on its own, for the scripts in reproduce/."""

from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import (
    HostExecutionPolicy,
    HumanInTheLoopMiddleware,
    ShellToolMiddleware,
    SummarizationMiddleware,
    wrap_tool_call,
)
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from plain import Ask, Write, image_in, serve_plain
from protocol import Json


@wrap_tool_call
async def crashing_hook(_request: Any, _proceed: Any) -> Any:
    raise RuntimeError("The hook crashed.")


def content_of(text: str, image: str | None) -> Any:
    return [{"type": "text", "text": text}, {"type": "image", "url": image}] if image else text


def conversation(setup: Json, body: Write) -> Ask:
    @tool
    async def write(path: str = "") -> Any:
        """Writes."""
        return content_of(await body({"path": path}), image_in("result", setup))

    model = ChatOpenAI(
        model="test-model",
        api_key="key",
        base_url=setup["baseUrl"],
        use_responses_api=setup["wire"] == "openai-responses",
    )
    middleware: list[Any] = []
    if "approval" in setup:
        middleware.append(HumanInTheLoopMiddleware({"write": True}))
    if "workspace" in setup:
        policy = HostExecutionPolicy(command_timeout=3)
        middleware.append(ShellToolMiddleware(setup["workspace"], execution_policy=policy))
    if setup.get("crashingHook"):
        middleware.append(crashing_hook)
    if tokens := setup.get("summariseAt"):
        sizes: Json = {"trigger": ("tokens", tokens), "keep": ("tokens", tokens // 3)}
        middleware.append(SummarizationMiddleware(model, **sizes, trim_tokens_to_summarize=None))
    agent = create_agent(model, [write], middleware=middleware, checkpointer=InMemorySaver())

    async def ask(prompt: str, image: str | None) -> Json:
        state: Json = {}
        given = {"messages": [{"role": "user", "content": content_of(prompt, image)}]}
        thread = {"configurable": {"thread_id": "1"}}
        async for mode, chunk in agent.astream(given, thread, stream_mode=["messages", "values"]):
            if mode == "values":
                state.update(chunk)
        last = state["messages"][-1]
        reason = last.response_metadata.get("finish_reason") or last.response_metadata.get("status")
        return {"text": last.text, "reason": reason}

    return ask


serve_plain(conversation)
