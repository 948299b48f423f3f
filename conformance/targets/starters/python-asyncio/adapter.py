"""Serves the Harness Spec protocol for the loop in loop.py. Change DECLARATION and run(); the rest is plumbing.

An adapter only translates. If it retries, repairs or checks anything, the suite judges that and not your loop.
"""

import asyncio
import json
import os
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor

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


async def run(params):
    run_id, tools, resume = params["run_id"], params.get("tools", []), params.get("resume")
    # A run that resumes brings the decision on the call that was waiting.
    decisions = [resume] if resume else []

    async def call_tool(name, arguments):
        result = await ask_runner("tool/call", {"run_id": run_id, "name": name, "arguments": arguments})
        output = result["output"]
        text = output if isinstance(output, str) else json.dumps(output, ensure_ascii=False)
        if result.get("failed"):
            raise RuntimeError(text)
        return text

    async def approve(name, arguments):
        if decisions:
            return decisions.pop()
        if not params.get("approver"):
            return {"decision": "deny", "reason": "there is nobody to ask"}
        return await ask_runner("approval/request", {"run_id": run_id, "name": name, "arguments": arguments})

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
    )
    earlier = conversations.get(params.get("continues"))
    state = conversations[run_id] = resume["checkpoint"] if resume else start(agent, params["input"], earlier)
    try:
        result = {"stop": {"kind": "completed"}, "output": await run_agent(agent, state)}
    except asyncio.CancelledError:
        result = {"stop": {"kind": "cancelled"}}
    except Stopped as stopped:
        result = {"stop": {"kind": stopped.kind, "message": str(stopped)}}
        if stopped.kind == "awaiting-approval":
            result["checkpoint"] = state
    if usage := usage_of(state):
        result["usage"] = {"input_tokens": usage["prompt_tokens"], "output_tokens": usage["completion_tokens"]}
    return result


# JSON-RPC 2.0, one message a line.

conversations = {}
tasks = {}
awaited = {}
protocol_output = sys.stdout


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), file=protocol_output, flush=True)


async def ask_runner(method, params):
    request_id = uuid.uuid4().hex
    answer = awaited[request_id] = asyncio.get_running_loop().create_future()
    send(id=request_id, method=method, params=params)
    response = await answer
    if "error" in response:
        raise RuntimeError(response["error"]["message"])
    return response["result"]


async def answer_run(request_id, params):
    try:
        result = await run(params)
    except Exception as error:
        result = {"stop": {"kind": "failed", "message": repr(error)}}
    del tasks[params["run_id"]]
    send(id=request_id, result=result)


def receive(message):
    method, params = message.get("method"), message.get("params", {})
    if method is None:
        answer = awaited.pop(message["id"])
        if not answer.cancelled():
            answer.set_result(message)
    elif method == "initialize":
        send(id=message["id"], result=DECLARATION)
    elif method == "run":
        # As a task, so that tool results, "cancel" and "ping" are still read.
        tasks[params["run_id"]] = asyncio.create_task(answer_run(message["id"], params))
    elif method == "cancel":
        if params["run_id"] in tasks:
            tasks[params["run_id"]].cancel()
        send(id=message["id"], result={})
    elif method == "forget":
        conversations.pop(params["run_id"], None)
    elif "id" in message:
        send(id=message["id"], error={"code": -32601, "message": f"Method not found: {method}"})


async def serve():
    # The default pool is so small that requests to the model could keep stdin from being read.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(64))
    while line := await asyncio.to_thread(sys.stdin.buffer.readline):
        if line.strip():
            receive(json.loads(line))
    os._exit(0)  # A thread that still waits for the model must not keep the process alive.


if __name__ == "__main__":
    sys.stdout = sys.stderr  # Your own print() calls must not end up in the protocol.
    os.environ["no_proxy"] = "*"  # The scripted model is local.
    asyncio.run(serve())
