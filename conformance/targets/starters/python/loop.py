"""An example agent loop on the Chat Completions API. It knows nothing of the suite: put your own in its place."""

import http.client
import json
import urllib.request
import uuid


class Stopped(Exception):
    """The loop ended without an answer: "cancelled", "max-turns", "provider-incomplete" or "failed"."""

    def __init__(self, kind, message=""):
        super().__init__(message or kind)
        self.kind = kind


def ask_model(model, messages, tools):
    body = {"model": model["name"], "messages": messages}
    if tools:
        body["tools"] = [{"type": "function", "function": tool} for tool in tools]
    request = urllib.request.Request(
        model["base_url"] + "/chat/completions",
        json.dumps(body).encode(),
        {"authorization": "Bearer " + model["api_key"], "content-type": "application/json"},
    )
    try:
        with urllib.request.urlopen(request, timeout=180) as response:
            return json.load(response)["choices"][0]
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise Stopped("failed", str(error)) from error


def result_of(call, tools, call_tool):
    """Runs one call. Whatever goes wrong becomes text for the model."""
    try:
        name = call["function"]["name"]
        arguments = json.loads(call["function"]["arguments"] or "{}")
        if not any(tool["name"] == name for tool in tools):
            raise ValueError(f"there is no tool {name}")
        if not isinstance(arguments, dict):
            raise ValueError("the arguments are not a JSON object")
        return call_tool(name, arguments)
    except Exception as error:
        return f"Error: {error}"


def run_agent(model, messages, tools, call_tool, cancelled, max_turns=None):
    """Returns the final text, and adds what was said to `messages`. `cancelled` is a threading.Event."""
    turns = 0
    while not cancelled.is_set():
        if max_turns is not None and turns >= max_turns:
            raise Stopped("max-turns")
        turns += 1
        choice = ask_model(model, messages, tools)
        message = choice["message"]
        if cancelled.is_set():
            break
        # A response that was cut short may hold half a call.
        if choice["finish_reason"] in ("length", "content_filter") or message.get("refusal"):
            raise Stopped("provider-incomplete")
        text = message.get("content") or ""
        if not message.get("tool_calls"):
            if text:
                messages.append({"role": "assistant", "content": text})
            return text
        calls = message["tool_calls"]
        messages.append({"role": "assistant", "content": text or None, "tool_calls": calls})
        for call in calls:
            # Some servers repeat ids, and providers refuse a conversation that does.
            if any(earlier.get("tool_call_id") == call["id"] for earlier in messages):
                call["id"] = uuid.uuid4().hex
            result = "Error: cancelled" if cancelled.is_set() else result_of(call, tools, call_tool)
            # Half a surrogate pair is no UTF-8.
            content = result.encode(errors="replace").decode()
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": content})
    raise Stopped("cancelled")
