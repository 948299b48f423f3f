"""What the adapters for Python libraries have in common. None of it decides anything for the runtime."""

import json
import ssl
from typing import Any, Literal

import openai
from protocol import Host, Json
from pydantic import ConfigDict, create_model

RISKS = ["low", "medium", "high", "destructive"]
SCALARS = {"string": str, "integer": int, "number": float, "boolean": bool}

# Each client would load the certificates again, which costs more than a case does.
TLS = ssl.create_default_context()


def declined(reason: str, *capabilities: str) -> dict[str, str]:
    return dict.fromkeys(capabilities, reason)


def needs_approval(tool: Json, params: Json) -> bool:
    """Libraries mark tools for approval one by one, and know no risk."""
    return RISKS.index(tool["risk"]) > RISKS.index(params.get("approve_up_to", "low"))


def client_settings(params: Json) -> Json:
    """For OpenAI's client, through which both libraries retry and time out. The defaults are the protocol's."""
    timing = params.get("timing", {})
    return {
        "base_url": params["model"]["base_url"],
        "api_key": params["model"].get("api_key", ""),
        "max_retries": timing.get("max_retries", 3),
        "timeout": timing.get("idle_ms", 180_000) / 1000,
    }


def http_client() -> openai.DefaultAsyncHttpxClient:
    return openai.DefaultAsyncHttpxClient(verify=TLS)


async def tool_output(host: Host, name: str, arguments: Any, call_id: str | None = None) -> tuple[str, list[Json]]:
    """A tool's body as these libraries expect it: it returns text and attachments, or raises."""
    result = await host.ask("tool/call", name=name, arguments=arguments, call_id=call_id)
    output = result["output"]
    text = output if isinstance(output, str) else json.dumps(output, ensure_ascii=False)
    if result.get("failed"):
        raise RuntimeError(text)
    return text, result.get("attachments", [])


def applies(hook: Json, tool: str) -> bool:
    return hook["on"] == "before-call" and tool in hook.get("tools", [tool])


async def block_by(hook: Json, host: Host, call: Json) -> str | None:
    """The hook's reason, if it blocks the call."""
    answer = await host.ask("hook/call", hook=hook["name"], point="before-call", call=call)
    return answer.get("reason", "Blocked.") if answer["decision"] == "block" else None


def python_type(schema: Any, name: str = "Answer") -> Any:
    """The annotation that a user would write for a schema. These libraries validate only Python types."""
    kind = schema.get("type") if isinstance(schema, dict) else None
    if not isinstance(kind, str):
        return Any
    if kind in SCALARS:
        return Literal[tuple(schema["enum"])] if "enum" in schema else SCALARS[kind]
    if kind == "array":
        return list[python_type(schema.get("items"), name)]
    if kind != "object":
        return Any
    fields = {
        key: (python_type(field, key), ... if key in schema.get("required", []) else None)
        for key, field in schema.get("properties", {}).items()
    }
    extra = "forbid" if schema.get("additionalProperties") is False else "allow"
    return create_model(name, __config__=ConfigDict(extra=extra), **fields)
