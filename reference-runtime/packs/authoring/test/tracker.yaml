openapi: 3.0.3
info: { title: the tracker's API, version: "1" }
servers: [{ url: "https://tracker.example.com/v1" }]
security: [{ token: [] }]
paths:
  /issues:
    get:
      operationId: listIssues
      summary: List issues.
      parameters: [{ name: state, in: query, schema: { type: string, enum: [open, closed] } }]
      responses:
        "200":
          description: A page.
          headers: { Link: { schema: { type: string } } }
          content:
            { application/json: { schema: { type: array, items: { $ref: "#/components/schemas/Issue" } } } }
    post:
      operationId: createIssue
      requestBody: { content: { application/json: { schema: { $ref: "#/components/schemas/Issue" } } } }
      responses: { "201": { description: Created. } }
  /issues/{issue.id}:
    parameters: [{ name: issue.id, in: path, required: true, schema: { type: integer } }]
    delete: { operationId: dismissIssue, responses: { "204": { description: Gone. } } }
    put:
      operationId: attach
      requestBody: { content: { image/png: {} } }
      responses: { "204": { description: Attached. } }
components:
  securitySchemes: { token: { type: http, scheme: bearer } }
  schemas:
    Issue:
      type: object
      required: [id, title]
      properties:
        id: { type: integer, readOnly: true }
        title: { type: string }
        state: { type: string, default: open }
        parent: { $ref: "#/components/schemas/Issue" }
