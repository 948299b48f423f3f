"""One run through `Runner`. An approval interrupts it, and it is run again from its state."""

import json
import sys
from pathlib import Path
from typing import Any

from agents import (
    Agent,
    MaxTurnsExceeded,
    ModelSettings,
    OpenAIChatCompletionsModel,
    OpenAIResponsesModel,
    RunConfig,
    RunContextWrapper,
    Runner,
    RunState,
    SQLiteSession,
    ToolApprovalItem,
    set_tracing_disabled,
)
from agents.mcp import MCPServer, MCPServerManager
from library import client_settings, http_client, python_type
from openai import AsyncOpenAI
from protocol import Host, Json
from pydantic import BaseModel
from tools import guarded, parts_of, server_of, tool_of

set_tracing_disabled(True)


async def agent_of(params: Json, host: Host, client: AsyncOpenAI, servers: list[MCPServer]) -> Agent[Any]:
    model = params["model"]
    kind = OpenAIResponsesModel if model["wire"] == "openai-responses" else OpenAIChatCompletionsModel
    agent: Agent[Any] = Agent(
        name="agent",
        model=kind(model["name"], client),
        instructions=params.get("instructions"),
        model_settings=ModelSettings(
            max_tokens=params.get("limits", {}).get("max_output_tokens_per_turn"),
            # By default it asks for a stream's usage only at OpenAI's own address.
            include_usage=True,
        ),
        tools=[tool_of(definition, params, host) for definition in params.get("tools", [])],
        mcp_servers=servers,
    )
    if servers and params.get("hooks"):
        # A guardrail belongs to one function tool, so the servers' tools are listed now and given theirs.
        listed: list[Any] = await agent.get_mcp_tools(RunContextWrapper(None))
        agent = agent.clone(tools=[*agent.tools, *(guarded(tool, params, host) for tool in listed)], mcp_servers=[])
    if "delegate" in params.get("roles", []):
        child = agent.clone(name="child").as_tool("delegate", "Hands a task to a sub-agent.")
        agent = agent.clone(tools=[*agent.tools, child])
    return agent.clone(output_type=python_type(params["output_schema"])) if "output_schema" in params else agent


def prompt_of(params: Json) -> Any:
    if not params.get("attachments"):
        return params["input"]
    parts = parts_of(params["input"], params["attachments"])
    return [{"role": "user", "content": [{**part, "type": f"input_{part['type']}"} for part in parts]}]


def session_of(params: Json) -> SQLiteSession:
    stored = params.get("session")
    return SQLiteSession("conversation", Path(stored["folder"], "session.db") if stored else ":memory:")


async def run(params: Json, host: Host) -> Json:
    session = host.conversation = host.conversation or session_of(params)
    limit = params.get("limits", {}).get("max_turns")
    reasons: dict[str | None, str | None] = {}
    options: Json = {
        "session": session,
        "max_turns": sys.maxsize if limit is None else limit,
        "run_config": RunConfig(tool_error_formatter=lambda denial: reasons.get(denial.call_id)),
    }
    result: Any = None

    def decide(state: RunState[Any], item: ToolApprovalItem, answer: Json) -> None:
        reasons[item.call_id] = answer.get("reason")
        (state.approve if answer.get("decision") == "allow" else state.reject)(item)

    async def opening(agent: Agent[Any]) -> Any:
        if "resume" not in params:
            return prompt_of(params)
        checkpoint = params["resume"]["checkpoint"]
        await session.add_items(checkpoint["session"])
        state = await RunState.from_string(agent, checkpoint["state"])
        decide(state, state.get_interruptions()[0], params["resume"])
        return state

    async def all_decided(state: RunState[Any]) -> bool:
        for item in result.interruptions:
            if not params.get("approver"):
                return False
            arguments = json.loads(item.arguments or "{}")
            answer = await host.ask("approval/request", call_id=item.call_id, name=item.name, arguments=arguments)
            if answer.get("decision") == "defer":
                return False
            decide(state, item, answer)
        return True

    async def converse(agent: Agent[Any]) -> Json:
        nonlocal result
        state = await opening(agent)
        while True:
            if params["model"].get("streaming") is False:
                result = await Runner.run(agent, state, **options)
            else:
                result = Runner.run_streamed(agent, state, **options)
                host.on_cancel = result.cancel
                async for _event in result.stream_events():
                    pass
            if host.cancelled:
                return {"stop": {"kind": "cancelled"}}
            if not result.interruptions:
                output = result.final_output
                plain = output.model_dump(exclude_unset=True) if isinstance(output, BaseModel) else output
                return {"stop": {"kind": "completed"}, "output": plain}
            state = result.to_state()
            if not await all_decided(state):
                # The library resumes with the same session, so that travels too.
                checkpoint = {"state": state.to_string(), "session": await session.get_items()}
                return {"stop": {"kind": "awaiting-approval"}, "checkpoint": checkpoint}

    try:
        async with (
            AsyncOpenAI(**client_settings(params), http_client=http_client()) as client,
            MCPServerManager(map(server_of, params.get("mcp_servers", [])), connect_timeout_seconds=20) as manager,
        ):
            ending = await converse(await agent_of(params, host, client, manager.active_servers))
    except MaxTurnsExceeded:
        ending = {"stop": {"kind": "max-turns", "limit": limit}}
    except BaseException as error:
        ending = {"stop": host.stop_after(error)}
    if result is None:
        return ending
    usage = result.context_wrapper.usage
    totals = {
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "cached_input_tokens": usage.input_tokens_details.cached_tokens,
    }
    return {**ending, "turns": len(result.raw_responses), "usage": totals if usage.requests else None}
