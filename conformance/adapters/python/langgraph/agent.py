"""The graph of one run: `create_agent`, with the library's own middleware for each feature."""

from typing import Any

import httpx
from langchain.agents import create_agent
from langchain.agents.middleware import (
    AgentMiddleware,
    HostExecutionPolicy,
    HumanInTheLoopMiddleware,
    ModelCallLimitMiddleware,
    ShellToolMiddleware,
    SummarizationMiddleware,
    wrap_tool_call,
)
from langchain_core.messages import ToolMessage
from langchain_core.tools import StructuredTool, ToolException
from langchain_openai import ChatOpenAI
from library import TLS, applies, block_by, client_settings, needs_approval, python_type, tool_output
from protocol import Host, Json

# ChatOpenAI always makes a blocking client too.
UNUSED_CLIENT = httpx.Client(verify=TLS)


def content_of(text: str, attachments: list[Json]) -> Any:
    def block_of(attachment: Json) -> Json:
        block = {"base64": attachment["data"], "mime_type": attachment["media_type"]}
        if attachment["media_type"].startswith("image/"):
            return {"type": "image", **block}
        return {"type": "file", "filename": attachment.get("name", "document"), **block}

    return [{"type": "text", "text": text}, *map(block_of, attachments)] if attachments else text


def tool_of(definition: Json, host: Host) -> StructuredTool:
    async def body(**arguments: Any) -> Any:
        try:
            return content_of(*await tool_output(host, definition["name"], arguments))
        except RuntimeError as error:
            # The one kind of exception that the library hands to the model.
            raise ToolException(str(error)) from error

    return StructuredTool(
        name=definition["name"],
        description=definition["description"],
        args_schema=definition["input_schema"],
        coroutine=body,
        handle_tool_error=True,
    )


def hook_middleware(hook: Json, host: Host) -> AgentMiddleware:
    async def intercept(request: Any, proceed: Any) -> Any:
        call = request.tool_call
        asked = {"call_id": call["id"], "name": call["name"], "arguments": call["args"]}
        reason = await block_by(hook, host, asked) if applies(hook, call["name"]) else None
        if reason is None:
            return await proceed(request)
        return ToolMessage(reason, tool_call_id=call["id"], status="error")

    return wrap_tool_call(intercept, name=f"Hook_{hook['name']}")


def middleware_of(params: Json, host: Host, model: ChatOpenAI) -> list[Any]:
    middleware: list[Any] = [hook_middleware(hook, host) for hook in params.get("hooks", [])]
    gated = [tool["name"] for tool in params.get("tools", []) if needs_approval(tool, params)]
    if (limit := params.get("limits", {}).get("max_turns")) is not None:
        middleware.append(ModelCallLimitMiddleware(run_limit=limit, exit_behavior="error"))
    if window := params.get("context_window"):
        # The shares are those of its documentation. By default the summariser sees only the last 4,000 tokens.
        sizes: Json = {"trigger": ("tokens", int(window * 0.8)), "keep": ("tokens", int(window * 0.3))}
        middleware.append(SummarizationMiddleware(model, **sizes, trim_tokens_to_summarize=None))
    if "shell" in params.get("roles", []):
        # Its default of thirty seconds for a command is longer than a case may take.
        policy = HostExecutionPolicy(command_timeout=10)
        middleware.append(ShellToolMiddleware(params["workspace"], execution_policy=policy))
        gated.append("shell")
    if gated:
        middleware.append(HumanInTheLoopMiddleware(dict.fromkeys(gated, True)))
    return middleware


def agent_of(params: Json, host: Host, client: httpx.AsyncClient) -> Any:
    model = ChatOpenAI(
        **client_settings(params),
        model=params["model"]["name"],
        use_responses_api=params["model"]["wire"] == "openai-responses",
        max_tokens=params.get("limits", {}).get("max_output_tokens_per_turn"),
        # By default it asks for a stream's usage only at OpenAI's own address.
        stream_usage=True,
        http_client=UNUSED_CLIENT,
        http_async_client=client,
    )
    return create_agent(
        model,
        [tool_of(definition, host) for definition in params.get("tools", [])],
        system_prompt=params.get("instructions"),
        middleware=middleware_of(params, host, model),
        response_format=python_type(params["output_schema"]) if "output_schema" in params else None,
        checkpointer=host.conversation,
    )
