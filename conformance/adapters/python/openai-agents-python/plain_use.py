"""The library on its own, for the scripts in reproduce/."""

from typing import Any

from agents import (
    Agent,
    OpenAIChatCompletionsModel,
    OpenAIResponsesModel,
    Runner,
    SQLiteSession,
    function_tool,
    set_tracing_disabled,
)
from agents.mcp import MCPServerManager, MCPServerStdio, MCPServerStreamableHttp
from openai import AsyncOpenAI
from plain import Ask, Write, image_in, serve_plain
from protocol import Json

set_tracing_disabled(True)


def conversation(setup: Json, body: Write) -> Ask:
    @function_tool(strict_mode=False, needs_approval="approval" in setup)
    async def write(path: str = "") -> Any:
        """Writes."""
        text, image = await body({"path": path}), image_in("result", setup)
        return [{"type": "text", "text": text}, {"type": "image", "image_url": image}] if image else text

    kind = OpenAIResponsesModel if setup["wire"] == "openai-responses" else OpenAIChatCompletionsModel
    model = kind("test-model", AsyncOpenAI(base_url=setup["baseUrl"], api_key="key"))
    session = SQLiteSession("conversation")

    async def ask(prompt: str, image: str | None) -> Json:
        parts = [{"type": "input_text", "text": prompt}, {"type": "input_image", "image_url": image}]
        given: Any = [{"role": "user", "content": parts}] if image else prompt
        address = setup.get("server")
        transport = MCPServerStreamableHttp if address and "url" in address else MCPServerStdio
        servers = [transport(address, client_session_timeout_seconds=60)] if address else []
        async with MCPServerManager(servers, connect_timeout_seconds=60) as manager:
            agent: Agent[Any] = Agent(
                name="agent",
                model=model,
                tools=[] if address else [write],
                mcp_servers=manager.active_servers,
            )
            result = Runner.run_streamed(agent, given, session=session)
            async for _event in result.stream_events():
                pass
            if setup.get("approval") == "first-only":
                state = result.to_state()
                state.approve(result.interruptions[0])
                result = Runner.run_streamed(agent, state, session=session)
                async for _event in result.stream_events():
                    pass
        return {"text": result.final_output}

    return ask


serve_plain(conversation)
