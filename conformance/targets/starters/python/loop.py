"""An example agent loop on the Chat Completions API. It knows nothing of the suite: put your own in its place."""

import http.client
import json
import threading
import urllib.request
import uuid
from dataclasses import dataclass
from typing import Callable, Optional


@dataclass
class Agent:
    model: dict
    instructions: Optional[str]
    tools: list
    max_turns: Optional[int]
    # Takes a name and arguments. Returns text, or raises.
    call_tool: Callable
    # The names of the tools that need approval.
    risky: list
    # Takes a name and arguments. Returns {"decision": "allow", "deny" or "defer", "reason": ...}.
    approve: Callable
    cancelled: threading.Event


class Stopped(Exception):
    """The loop ended without an answer. `kind` says why, such as "max-turns" or "awaiting-approval"."""

    def __init__(self, kind, message=""):
        super().__init__(message or kind)
        self.kind = kind


def settings_of(agent):
    return [agent.model["name"], agent.instructions, agent.tools, agent.risky, agent.max_turns]


def start(agent, prompt, earlier=None):
    """The state of a new run. It is plain JSON, so a run that awaits an approval can go on in another process."""
    messages = list(earlier["messages"]) if earlier else []
    for call in earlier["open_calls"] if earlier else []:
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": "Error: this call was dropped"})
    messages.append({"role": "user", "content": prompt})
    return {"messages": messages, "open_calls": [], "usages": [], "settings": settings_of(agent)}


def usage_of(state):
    """The run's token totals. What is unknown is None, never 0."""
    usages = state["usages"]
    if not usages or None in usages:
        return None
    return {count: sum(usage[count] for usage in usages) for count in ("prompt_tokens", "completion_tokens")}


def ask_model(agent, messages):
    opening = [{"role": "system", "content": agent.instructions}] if agent.instructions else []
    body = {"model": agent.model["name"], "messages": opening + messages}
    if agent.tools:
        body["tools"] = [{"type": "function", "function": tool} for tool in agent.tools]
    request = urllib.request.Request(
        agent.model["base_url"] + "/chat/completions",
        json.dumps(body).encode(),
        {"authorization": "Bearer " + agent.model["api_key"], "content-type": "application/json"},
    )
    try:
        with urllib.request.urlopen(request, timeout=180) as response:
            return json.load(response)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise Stopped("failed", str(error)) from error


def result_of(agent, call):
    """Runs one call. Whatever goes wrong becomes text for the model."""
    try:
        name = call["function"]["name"]
        arguments = json.loads(call["function"]["arguments"] or "{}")
        if not any(tool["name"] == name for tool in agent.tools):
            raise ValueError(f"there is no tool {name}")
        if not isinstance(arguments, dict):
            raise ValueError("the arguments are not a JSON object")
        if name in agent.risky:
            answer = agent.approve(name, arguments)
            if answer.get("decision") == "defer":
                raise Stopped("awaiting-approval")
            if answer.get("decision") != "allow":
                raise ValueError(f"denied: {answer.get('reason', 'no reason was given')}")
            if agent.cancelled.is_set():
                raise Stopped("cancelled")
        return agent.call_tool(name, arguments)
    except Stopped:
        raise
    except Exception as error:
        return f"Error: {error}"


def run_agent(agent, state):
    """Runs or resumes, and returns the final text. `state` is kept up to date."""
    if state["settings"] != settings_of(agent):
        raise Stopped("refused", "the tools or settings have changed since the approval was asked for")
    messages, open_calls = state["messages"], state["open_calls"]
    while not agent.cancelled.is_set():
        if open_calls:
            # Half a surrogate pair cannot be encoded as UTF-8, and providers refuse it.
            content = result_of(agent, open_calls[0]).encode(errors="replace").decode()
            messages.append({"role": "tool", "tool_call_id": open_calls.pop(0)["id"], "content": content})
            continue
        if agent.max_turns is not None and len(state["usages"]) >= agent.max_turns:
            raise Stopped("max-turns")
        response = ask_model(agent, messages)
        if agent.cancelled.is_set():
            break
        state["usages"].append(response.get("usage"))
        choice = response["choices"][0]
        message = choice["message"]
        # A response that was cut short may hold half a call.
        if choice["finish_reason"] in ("length", "content_filter") or message.get("refusal"):
            raise Stopped("provider-incomplete")
        text = message.get("content") or ""
        if not message.get("tool_calls"):
            if text:
                messages.append({"role": "assistant", "content": text})
            return text
        for call in message["tool_calls"]:
            # Some servers repeat ids, and providers refuse a conversation that does.
            if any(call["id"] in (earlier.get("tool_call_id"), earlier.get("id")) for earlier in messages + open_calls):
                call["id"] = uuid.uuid4().hex
            open_calls.append(call)
        messages.append({"role": "assistant", "content": text or None, "tool_calls": message["tool_calls"]})
    raise Stopped("cancelled")
