openapi: 3.1.0
info:
  title: Likeness
  version: "1"
  license: {name: Apache-2.0, identifier: Apache-2.0}
  description: >-
    CompreFace 1.2's API, and under /api/v1/likeness the routes that the web page uses. A photo is a
    multipart part, or base64 under the same name in JSON. A body may have 25 MB.
servers: [{url: /}]
security: [{key: []}]

paths:
  /api/v1/recognition/subjects:
    get:
      operationId: listSubjects
      tags: [Subjects]
      summary: List all names
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Subjects"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: addSubject
      tags: [Subjects]
      summary: Add a subject without a photo
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Subject"}}}}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/Subject"}}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: deleteAllSubjects
      tags: [Subjects]
      summary: Erase everybody, and count the subjects
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Deleted"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/recognition/subjects/{subject}:
    put:
      operationId: renameSubject
      tags: [Subjects]
      summary: Rename a subject, or merge it into the one that has the new name
      parameters:
        - {$ref: "#/components/parameters/subject"}
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Subject"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Updated"}}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: deleteSubject
      tags: [Subjects]
      summary: Erase a subject and its examples
      parameters:
        - {$ref: "#/components/parameters/subject"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Subject"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/recognition/faces:
    get:
      operationId: listExamples
      tags: [Examples]
      summary: List examples, the oldest first
      parameters:
        - {name: subject, in: query, schema: {type: string}}
        - {name: page, in: query, schema: {type: integer, minimum: 0, default: 0}}
        - {name: size, in: query, schema: {type: integer, minimum: 1, maximum: 100000, default: 20}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ExamplePage"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: addExample
      tags: [Examples]
      summary: Enrol a photo with exactly one face
      parameters:
        - {name: subject, in: query, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/det_prob_threshold"}
        - {$ref: "#/components/parameters/detect_faces"}
      requestBody: {$ref: "#/components/requestBodies/Photo"}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/Example"}}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: deleteExamplesOfSubject
      tags: [Examples]
      summary: Erase a subject, and count its examples
      parameters:
        - {name: subject, in: query, schema: {type: string}, description: Without it everybody is erased.}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Deleted"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/recognition/faces/delete:
    post:
      operationId: deleteExamples
      tags: [Examples]
      summary: Erase examples, and pass over unknown ids
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ImageIds"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Examples"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/recognition/faces/{image_id}:
    delete:
      operationId: deleteExample
      tags: [Examples]
      summary: Erase one example
      parameters:
        - {$ref: "#/components/parameters/image_id"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Example"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/recognition/faces/{image_id}/img:
    get:
      operationId: getExampleImage
      tags: [Examples]
      summary: The stored crop of the head, or no bytes for an unknown id
      parameters:
        - {$ref: "#/components/parameters/image_id"}
      responses:
        "200": {description: OK, content: {image/jpeg: {}, application/octet-stream: {}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/recognition/faces/{image_id}/verify:
    post:
      operationId: verifyExample
      tags: [Photos]
      summary: Compare each face with one example
      parameters:
        - {$ref: "#/components/parameters/image_id"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/det_prob_threshold"}
        - {$ref: "#/components/parameters/face_plugins"}
        - {$ref: "#/components/parameters/status"}
        - {$ref: "#/components/parameters/detect_faces"}
      requestBody: {$ref: "#/components/requestBodies/Photo"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Faces"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/recognition/recognize:
    post:
      operationId: recognize
      tags: [Photos]
      summary: The nearest subjects of each face. Under a similarity of 0.5 it is a stranger.
      parameters:
        - {$ref: "#/components/parameters/prediction_count"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/det_prob_threshold"}
        - {$ref: "#/components/parameters/face_plugins"}
        - {$ref: "#/components/parameters/status"}
        - {$ref: "#/components/parameters/detect_faces"}
      requestBody: {$ref: "#/components/requestBodies/Photo"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Faces"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/detection/detect:
    post:
      operationId: detect
      tags: [Photos]
      summary: Find faces, the largest first
      parameters:
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/det_prob_threshold"}
        - {$ref: "#/components/parameters/face_plugins"}
        - {$ref: "#/components/parameters/status"}
        - {$ref: "#/components/parameters/detect_faces"}
      requestBody: {$ref: "#/components/requestBodies/Photo"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Faces"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/verification/verify:
    post:
      operationId: verify
      tags: [Photos]
      summary: Compare the source's one face with each face of the target
      parameters:
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/det_prob_threshold"}
        - {$ref: "#/components/parameters/face_plugins"}
        - {$ref: "#/components/parameters/status"}
        - {$ref: "#/components/parameters/detect_faces"}
      requestBody: {$ref: "#/components/requestBodies/SourceAndTarget"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Verification"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/recognition/embeddings/recognize:
    post:
      operationId: recognizeEmbeddings
      tags: [Embeddings]
      summary: The nearest subjects of each embedding
      parameters:
        - {$ref: "#/components/parameters/prediction_count"}
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Embeddings"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/EmbeddingMatches"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/recognition/embeddings/faces/{image_id}/verify:
    post:
      operationId: verifyEmbeddingsWithExample
      tags: [Embeddings]
      summary: Compare embeddings with one example, the most similar first
      parameters:
        - {$ref: "#/components/parameters/image_id"}
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Embeddings"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/EmbeddingMatches"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/verification/embeddings/verify:
    post:
      operationId: verifyEmbeddings
      tags: [Embeddings]
      summary: Compare embeddings with a source, the most similar first
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/SourceAndTargets"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/EmbeddingMatches"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/likeness/people:
    get:
      operationId: searchPeople
      tags: [Likeness]
      summary: People whose name holds a text, in order of name
      parameters:
        - {name: search, in: query, schema: {type: string}}
        - {name: offset, in: query, schema: {type: integer, minimum: 0, default: 0}}
        - {name: limit, in: query, schema: {type: integer, minimum: 0, maximum: 1000, default: 50}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/People"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/likeness/people/rename:
    post:
      operationId: renamePerson
      tags: [Likeness]
      summary: Rename a person. A name that is taken is error 43, unless merge is true.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Renaming"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Person"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/likeness/people/delete:
    post:
      operationId: deletePerson
      tags: [Likeness]
      summary: Erase a person
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Name"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Person"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/likeness/enroll:
    post:
      operationId: enroll
      tags: [Likeness]
      summary: Enrol the face that stands out, or a chosen one
      parameters:
        - {name: name, in: query, required: true, schema: {type: string}}
        - {name: face, in: query, schema: {type: integer, minimum: 0}, description: Its place in the answer of identify.}
      requestBody: {$ref: "#/components/requestBodies/Photo"}
      responses:
        "201": {description: Created, content: {application/json: {schema: {$ref: "#/components/schemas/Enrolment"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/likeness/identify:
    post:
      operationId: identify
      tags: [Likeness]
      summary: Name each face, the largest first
      requestBody: {$ref: "#/components/requestBodies/Photo"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Identities"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/likeness/compare:
    post:
      operationId: compare
      tags: [Likeness]
      summary: A verdict on two photos
      parameters:
        - {name: a_face, in: query, schema: {type: integer, minimum: 0}, description: Its place in the answer of identify.}
        - {name: b_face, in: query, schema: {type: integer, minimum: 0}, description: Its place in the answer of identify.}
        - {name: explain, in: query, schema: {type: boolean, default: false}, description: Adds the picture of what drove the score.}
      requestBody: {$ref: "#/components/requestBodies/AAndB"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Verdict"}}}}
        default: {$ref: "#/components/responses/Error"}
  /health:
    get:
      operationId: health
      tags: [Server]
      summary: Whether the gallery can be read
      security: []
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}}
        default: {$ref: "#/components/responses/Error"}
  /metrics:
    get:
      operationId: metrics
      tags: [Server]
      summary: Metrics for Prometheus
      security: []
      responses:
        "200": {description: OK, content: {text/plain: {}}}
        default: {$ref: "#/components/responses/Error"}
  /openapi.json:
    get:
      operationId: openApi
      tags: [Server]
      summary: This document
      security: []
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: object}}}}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    key: {type: apiKey, in: header, name: x-api-key}

  parameters:
    subject: {name: subject, in: path, required: true, schema: {type: string}}
    image_id: {name: image_id, in: path, required: true, schema: {type: string, format: uuid}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 0, default: 0}, description: "How many faces to take, the largest first. 0 is all."}
    det_prob_threshold: {name: det_prob_threshold, in: query, schema: {type: number, minimum: 0, maximum: 1}, description: Leaves out faces of a lower probability.}
    prediction_count: {name: prediction_count, in: query, schema: {type: integer, minimum: 1, default: 1}, description: How many different subjects to list.}
    face_plugins: {name: face_plugins, in: query, schema: {type: string}, description: "landmarks and calculator, joined by commas. Others are ignored."}
    status: {name: status, in: query, schema: {type: boolean, default: false}, description: Adds execution_time and plugins_versions.}
    detect_faces: {name: detect_faces, in: query, schema: {type: boolean, default: true}, description: False takes the photo as one cropped face.}

  requestBodies:
    Photo:
      required: true
      content:
        multipart/form-data:
          schema: {type: object, required: [file], properties: {file: {type: string, format: binary}}}
        application/json:
          schema: {type: object, required: [file], properties: {file: {type: string, format: byte}}}
    SourceAndTarget:
      required: true
      content:
        multipart/form-data:
          schema: {type: object, required: [source_image, target_image], properties: {source_image: {type: string, format: binary}, target_image: {type: string, format: binary}}}
        application/json:
          schema: {type: object, required: [source_image, target_image], properties: {source_image: {type: string, format: byte}, target_image: {type: string, format: byte}}}
    AAndB:
      required: true
      content:
        multipart/form-data:
          schema: {type: object, required: [a, b], properties: {a: {type: string, format: binary}, b: {type: string, format: binary}}}
        application/json:
          schema: {type: object, required: [a, b], properties: {a: {type: string, format: byte}, b: {type: string, format: byte}}}

  responses:
    Error:
      description: >-
        400 with code 5 (an empty field), 20 (no key), 21 (no photo, or bad base64), 26 (an invalid
        value), 28 (no usable face, or a damaged photo), 31 (several faces), 33 (a missing
        parameter), 34 (a missing part) or 43 (the subject exists). 404 with code 10 (a wrong key),
        42 (no such subject) or 44 (no such image). Code 0 with 400 (a malformed body), 403 (another
        site), 404 (no such route), 408 (a stalled upload), 413 (too large) and 503 (try again).
      headers:
        Retry-After: {description: With 503., schema: {type: integer}}
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}

  schemas:
    Similarity: {type: number, minimum: 0, maximum: 1, description: 0.5 or more is a match.}
    Embedding: {type: array, items: {type: number}}
    ImageIds: {type: array, items: {type: string, format: uuid}}
    Examples: {type: array, items: {$ref: "#/components/schemas/Example"}}
    Versions: {type: object, additionalProperties: {type: string}}
    Error:
      type: object
      required: [message, code]
      properties:
        message: {type: string}
        code: {type: integer}
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string}
    Subject:
      type: object
      required: [subject]
      properties:
        subject: {type: string, minLength: 1}
    Subjects:
      type: object
      required: [subjects]
      properties:
        subjects: {type: array, items: {type: string}}
    Updated:
      type: object
      required: [updated]
      properties:
        updated: {type: boolean}
    Deleted:
      type: object
      required: [deleted]
      properties:
        deleted: {type: integer}
    Example:
      type: object
      required: [image_id, subject]
      properties:
        image_id: {type: string, format: uuid}
        subject: {type: string}
    ExamplePage:
      type: object
      required: [faces, page_number, page_size, total_pages, total_elements]
      properties:
        faces: {$ref: "#/components/schemas/Examples"}
        page_number: {type: integer}
        page_size: {type: integer}
        total_pages: {type: integer}
        total_elements: {type: integer}
    Box:
      type: object
      required: [probability, x_min, y_min, x_max, y_max]
      properties:
        probability: {type: number}
        x_min: {type: integer}
        y_min: {type: integer}
        x_max: {type: integer}
        y_max: {type: integer}
    Candidate:
      type: object
      required: [subject, similarity]
      properties:
        subject: {type: string}
        similarity: {$ref: "#/components/schemas/Similarity"}
    Face:
      type: object
      required: [box]
      properties:
        box: {$ref: "#/components/schemas/Box"}
        subjects: {type: array, items: {$ref: "#/components/schemas/Candidate"}}
        subject: {type: string}
        similarity: {$ref: "#/components/schemas/Similarity"}
        landmarks: {type: array, minItems: 5, maxItems: 5, items: {type: array, items: {type: integer}}}
        embedding: {$ref: "#/components/schemas/Embedding"}
        execution_time: {type: object, additionalProperties: {type: number}, description: Milliseconds a face.}
    Faces:
      type: object
      required: [result]
      properties:
        result: {type: array, items: {$ref: "#/components/schemas/Face"}}
        plugins_versions: {$ref: "#/components/schemas/Versions"}
    Pair:
      type: object
      required: [source_image_face, face_matches]
      properties:
        source_image_face: {$ref: "#/components/schemas/Face"}
        face_matches: {type: array, items: {$ref: "#/components/schemas/Face"}}
        plugins_versions: {$ref: "#/components/schemas/Versions"}
    Verification:
      type: object
      required: [result]
      properties:
        result: {type: array, items: {$ref: "#/components/schemas/Pair"}}
    Embeddings:
      type: object
      required: [embeddings]
      properties:
        embeddings: {type: array, items: {$ref: "#/components/schemas/Embedding"}}
    SourceAndTargets:
      type: object
      required: [source, targets]
      properties:
        source: {$ref: "#/components/schemas/Embedding"}
        targets: {type: array, items: {$ref: "#/components/schemas/Embedding"}}
    EmbeddingMatch:
      type: object
      required: [embedding]
      properties:
        embedding: {$ref: "#/components/schemas/Embedding"}
        similarities: {type: array, items: {$ref: "#/components/schemas/Candidate"}}
        similarity: {$ref: "#/components/schemas/Similarity"}
    EmbeddingMatches:
      type: object
      required: [result]
      properties:
        result: {type: array, items: {$ref: "#/components/schemas/EmbeddingMatch"}}
    Name:
      type: object
      required: [name]
      properties:
        name: {type: string}
    Renaming:
      type: object
      required: [name, to]
      properties:
        name: {type: string}
        to: {type: string}
        merge: {type: boolean}
    Person:
      type: object
      required: [name, photos]
      properties:
        name: {type: string}
        photos: {type: integer}
        image_id: {type: string, format: uuid}
    People:
      type: object
      required: [total, people]
      properties:
        total: {type: integer}
        people: {type: array, items: {$ref: "#/components/schemas/Person"}}
    Enrolment:
      type: object
      required: [image_id, name, added, faces_found, lookalike]
      properties:
        image_id: {type: string, format: uuid}
        name: {type: string}
        added: {type: boolean, description: False if the person had this photo already.}
        faces_found: {type: integer, description: 0 if the face was chosen or known.}
        lookalike: {type: [string, "null"], description: Someone else whom the face matches.}
    Identity:
      type: object
      required: [box, usable, person]
      properties:
        box: {$ref: "#/components/schemas/Box"}
        usable: {type: boolean, description: False for a face too poor to judge.}
        person: {type: [string, "null"], description: Null for a stranger.}
        fmr: {type: number}
        similarity: {$ref: "#/components/schemas/Similarity"}
    Identities:
      type: object
      required: [width, height, faces]
      properties:
        width: {type: integer}
        height: {type: integer}
        faces: {type: array, items: {$ref: "#/components/schemas/Identity"}}
    Verdict:
      type: object
      required: [verdict, score, fmr, extrapolated, similarity]
      properties:
        verdict: {type: string, enum: [same, unsure, different]}
        score: {type: number}
        fmr: {type: number}
        extrapolated: {type: boolean}
        similarity: {$ref: "#/components/schemas/Similarity"}
        explanation: {type: string, format: byte, description: A PNG picture.}
