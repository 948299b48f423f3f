"""Serves the Harness Spec protocol for the loop in loop.py. Change DECLARATION and run(); the rest is plumbing.

An adapter only translates. If it retries, repairs or checks anything, the suite judges that and not your loop.
"""

import json
import os
import sys
import threading
import uuid
from concurrent.futures import Future

from loop import Agent, Stopped, run_agent, start, usage_of

DECLARATION = {
    "runtime": {"name": "my-agent", "version": "0.1.0"},
    # "conformance list --capabilities" says what each id means.
    "supported": [
        *("wire.openai-chat", "loop.cancellation", "loop.follow-up", "loop.turn-ceiling", "loop.unreported-usage"),
        *("loop.feedback", "loop.argument-feedback", "approval.ask", "approval.reasons", "approval.deferred"),
    ],
    "unsupported": {"loop.retry": "The example loop does not retry."},
    "concurrency": 8,
}
RISKS = ["low", "medium", "high", "destructive"]


def run(params, cancelled):
    run_id, tools, resume = params["run_id"], params.get("tools", []), params.get("resume")
    # A run that resumes brings the decision on the call that was waiting.
    decisions = [resume] if resume else []

    def call_tool(name, arguments):
        result = ask_runner("tool/call", {"run_id": run_id, "name": name, "arguments": arguments})
        output = result["output"]
        text = output if isinstance(output, str) else json.dumps(output, ensure_ascii=False)
        if result.get("failed"):
            raise RuntimeError(text)
        return text

    def approve(name, arguments):
        if decisions:
            return decisions.pop()
        if not params.get("approver"):
            return {"decision": "deny", "reason": "there is nobody to ask"}
        return ask_runner("approval/request", {"run_id": run_id, "name": name, "arguments": arguments})

    unasked = RISKS[: RISKS.index(params.get("approve_up_to", "low")) + 1]
    agent = Agent(
        model=params["model"],
        instructions=params.get("instructions"),
        tools=[
            {"name": tool["name"], "description": tool["description"], "parameters": tool["input_schema"]}
            for tool in tools
        ],
        max_turns=params.get("limits", {}).get("max_turns"),
        call_tool=call_tool,
        risky=[tool["name"] for tool in tools if tool["risk"] not in unasked],
        approve=approve,
        cancelled=cancelled,
    )
    earlier = conversations.get(params.get("continues"))
    state = conversations[run_id] = resume["checkpoint"] if resume else start(agent, params["input"], earlier)
    try:
        result = {"stop": {"kind": "completed"}, "output": run_agent(agent, state)}
    except Stopped as stopped:
        result = {"stop": {"kind": stopped.kind, "message": str(stopped)}}
        if stopped.kind == "awaiting-approval":
            result["checkpoint"] = state
    if usage := usage_of(state):
        result["usage"] = {"input_tokens": usage["prompt_tokens"], "output_tokens": usage["completion_tokens"]}
    return result


# JSON-RPC 2.0, one message a line.

conversations = {}
cancellations = {}
awaited = {}
protocol_output = sys.stdout
writing = threading.Lock()


def send(**message):
    with writing:
        print(json.dumps({"jsonrpc": "2.0", **message}), file=protocol_output, flush=True)


def ask_runner(method, params):
    request_id = uuid.uuid4().hex
    answer = awaited[request_id] = Future()
    send(id=request_id, method=method, params=params)
    response = answer.result()
    if "error" in response:
        raise RuntimeError(response["error"]["message"])
    return response["result"]


def answer_run(request_id, params, cancelled):
    try:
        result = run(params, cancelled)
    except Exception as error:
        result = {"stop": {"kind": "failed", "message": repr(error)}}
    del cancellations[params["run_id"]]
    send(id=request_id, result=result)


def receive(message):
    method, params = message.get("method"), message.get("params", {})
    if method is None:
        awaited.pop(message["id"]).set_result(message)
    elif method == "initialize":
        send(id=message["id"], result=DECLARATION)
    elif method == "run":
        # On a thread, so that tool results, "cancel" and "ping" are still read.
        cancelled = cancellations[params["run_id"]] = threading.Event()
        threading.Thread(target=answer_run, args=(message["id"], params, cancelled), daemon=True).start()
    elif method == "cancel":
        cancellations.get(params["run_id"], threading.Event()).set()
        send(id=message["id"], result={})
    elif method == "forget":
        conversations.pop(params["run_id"], None)
    elif "id" in message:
        send(id=message["id"], error={"code": -32601, "message": f"Method not found: {method}"})


if __name__ == "__main__":
    sys.stdout = sys.stderr  # Your own print() calls must not end up in the protocol.
    os.environ["no_proxy"] = "*"  # The scripted model is local.
    for line in sys.stdin.buffer:
        if line.strip():
            receive(json.loads(line))
