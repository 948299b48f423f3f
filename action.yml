name: Harness Spec conformance
description: Holds an agent harness to Harness Spec, or merges the shards of such a run.
branding:
  icon: check-circle
  color: green

inputs:
  runtime:
    description: An adapter's name, a manifest, or a command that serves the protocol. The reference if empty.
  paths:
    description: Fixture files or folders, one a line. The suite's own if empty.
  filter:
    description: Globs over fixture ids, capabilities and requirements, one a line.
  wire:
    description: Wires to run on, one a line. All if empty.
  shard:
    description: One part of the run, such as 2/4.
  spec-version:
    description: Leave out fixtures and requirements newer than this.
  repeat:
    description: Run each case this often, and mark those that vary.
  jobs:
    description: Cases at once.
  timeout:
    description: For one case, such as 30s.
  baseline:
    description: A file of known failures.
  fail-on:
    description: With `bug` (or `fault`), a difference of policy is reported and does not fail the job. `any` if empty.
  model-name:
    description: The model's name, for a runtime that refuses test-model.
  streaming:
    description: Ask the adapter to stream (`on`) or not to (`off`). Its own choice if empty.
  require:
    description: Capabilities that the runtime must declare, separated by spaces, commas or lines.
  merge:
    description: A folder with the JSON reports of every shard. They are merged, and nothing is run.
  out:
    description: The folder for report.json, report.html, report.md, report.tap, junit.xml and badge.svg. A shard writes only the first.
    default: conformance-report
  summary:
    description: Add the Markdown report to the job's summary. A shard never does.
    default: "true"
  annotations:
    description: Annotate the run with the findings that the baseline lacks. A shard never does.
    default: "true"

outputs:
  report:
    description: The path of the JSON report.
    value: ${{ steps.judge.outputs.report }}
  exit-code:
    description: 0 if all is as expected, 1 if not, 2 if the run was incomplete.
    value: ${{ steps.judge.outputs.exit-code }}

runs:
  using: composite
  steps:
    - name: Build the suite, unless it came built from npm
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        if [ ! -f dist/conformance/cli/main.js ]; then
          npm ci --include=dev --ignore-scripts --no-audit --no-fund
          npm run build
        fi

    - name: Judge the runtime
      id: judge
      shell: bash
      env:
        INPUT_RUNTIME: ${{ inputs.runtime }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FILTER: ${{ inputs.filter }}
        INPUT_WIRE: ${{ inputs.wire }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_SPEC_VERSION: ${{ inputs.spec-version }}
        INPUT_REPEAT: ${{ inputs.repeat }}
        INPUT_JOBS: ${{ inputs.jobs }}
        INPUT_TIMEOUT: ${{ inputs.timeout }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_MODEL_NAME: ${{ inputs.model-name }}
        INPUT_STREAMING: ${{ inputs.streaming }}
        INPUT_REQUIRE: ${{ inputs.require }}
        INPUT_MERGE: ${{ inputs.merge }}
        INPUT_OUT: ${{ inputs.out }}
        INPUT_SUMMARY: ${{ inputs.summary }}
        INPUT_ANNOTATIONS: ${{ inputs.annotations }}
      run: |
        conformance() { node "$GITHUB_ACTION_PATH/dist/conformance/cli/main.js" "$@"; }
        arguments=()
        add() { if [ -n "$2" ]; then arguments+=("$1$2"); fi; }
        add_lines() { while read -r line; do add "$1" "${line%$'\r'}"; done <<< "$2"; }

        report="$INPUT_OUT/report.json"
        rm -f -- "$INPUT_OUT"/{report.json,report.html,report.md,report.tap,junit.xml,badge.svg}
        add --out= "$report"
        add --baseline= "$INPUT_BASELINE"
        add --fail-on= "$INPUT_FAIL_ON"
        add --require= "$INPUT_REQUIRE"
        if [ "$INPUT_ANNOTATIONS" = true ]; then arguments+=(--annotations); else arguments+=(--no-annotations); fi
        if [ -n "$INPUT_MERGE" ]; then
          command=report
          arguments+=(-- "$INPUT_MERGE")
        else
          command=run
          add --runtime= "$INPUT_RUNTIME"
          add --shard= "$INPUT_SHARD"
          add --spec-version= "$INPUT_SPEC_VERSION"
          add --repeat= "$INPUT_REPEAT"
          add --model-name= "$INPUT_MODEL_NAME"
          add --streaming= "$INPUT_STREAMING"
          add --jobs= "$INPUT_JOBS"
          add --timeout= "$INPUT_TIMEOUT"
          add_lines --filter= "$INPUT_FILTER"
          add_lines --wire= "$INPUT_WIRE"
          arguments+=(--)
          add_lines '' "$INPUT_PATHS"
        fi

        status=0
        conformance "$command" --json "${arguments[@]}" || status=$?
        echo "exit-code=$status" >> "$GITHUB_OUTPUT"
        if [ ! -f "$report" ]; then exit "$status"; fi
        echo "report=${report//$'\n'/}" >> "$GITHUB_OUTPUT"
        if [ "$command" = run ] && [ -n "$INPUT_SHARD" ]; then exit "$status"; fi

        # Rendering repeats the run's exit code, so its own success shows in the file.
        for form in html:report.html markdown:report.md tap:report.tap junit:junit.xml badge:badge.svg; do
          file="$INPUT_OUT/${form#*:}"
          conformance report --reporter="${form%:*}" --out="$file" -- "$report" > /dev/null || [ -s "$file" ]
        done
        if [ "$INPUT_SUMMARY" = true ]; then cat -- "$INPUT_OUT/report.md" >> "$GITHUB_STEP_SUMMARY"; fi
        exit "$status"
