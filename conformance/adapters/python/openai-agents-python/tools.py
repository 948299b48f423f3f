"""The runner's tools, hooks and MCP servers, as the library's function tools, guardrails and servers."""

import json
import keyword
from inspect import Parameter, Signature
from typing import Any

from agents import FunctionTool, ToolGuardrailFunctionOutput, ToolInputGuardrail, ToolInputGuardrailData, function_tool
from agents.mcp import MCPServer, MCPServerStdio, MCPServerStreamableHttp
from agents.tool_context import ToolContext
from library import applies, block_by, needs_approval, python_type, tool_output
from protocol import Host, Json


def parts_of(text: str, attachments: list[Json]) -> list[Json]:
    def part_of(attachment: Json) -> Json:
        url = f"data:{attachment['media_type']};base64,{attachment['data']}"
        if attachment["media_type"].startswith("image/"):
            return {"type": "image", "image_url": url}
        return {"type": "file", "file_data": url, "filename": attachment.get("name", "document")}

    return [{"type": "text", "text": text}, *map(part_of, attachments)]


def guarded(tool: FunctionTool, params: Json, host: Host) -> FunctionTool:
    def guardrail_of(hook: Json) -> ToolInputGuardrail[Any]:
        async def check(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
            arguments = json.loads(data.context.tool_arguments or "{}")
            call = {"call_id": data.context.tool_call_id, "name": tool.name, "arguments": arguments}
            reason = await block_by(hook, host, call)
            verdict = ToolGuardrailFunctionOutput
            return verdict.allow() if reason is None else verdict.reject_content(reason)

        return ToolInputGuardrail(check)

    tool.tool_input_guardrails = [guardrail_of(hook) for hook in params.get("hooks", []) if applies(hook, tool.name)]
    return tool


def tool_of(definition: Json, params: Json, host: Host) -> FunctionTool:
    """`function_tool` parses and validates against a signature. A bare FunctionTool would leave both to us."""
    name, schema = definition["name"], definition["input_schema"]

    async def body(_context: ToolContext[Any], **_validated: Any) -> str | list[Json]:
        # A signature cannot hold every schema, so the fields come from the text that the library accepted.
        arguments = json.loads(_context.tool_arguments or "{}") or {}
        text, attachments = await tool_output(host, name, arguments, _context.tool_call_id)
        return parts_of(text, attachments) if attachments else text

    required = {
        key: python_type(schema.get("properties", {}).get(key), key)
        for key in schema.get("required", [])
        if key.isidentifier() and not keyword.iskeyword(key) and not key.startswith("_")
    }
    context = Parameter("_context", Parameter.POSITIONAL_OR_KEYWORD)
    signature = Signature([context, *(Parameter(key, Parameter.KEYWORD_ONLY) for key in required)])
    setattr(body, "__signature__", signature)
    body.__annotations__ = {"_context": ToolContext, **required}
    tool = function_tool(
        body,
        name_override=name,
        description_override=definition["description"],
        strict_mode=False,
        needs_approval=needs_approval(definition, params),
    )
    tool.params_json_schema = schema
    return guarded(tool, params, host)


def server_of(address: Json) -> MCPServer:
    connection: Any = {key: value for key, value in address.items() if key != "name"}
    kind = MCPServerStreamableHttp if "url" in address else MCPServerStdio
    # Its default of five seconds is too short for a server to start on a busy machine.
    return kind(connection, name=address["name"], require_approval="always", client_session_timeout_seconds=20)
