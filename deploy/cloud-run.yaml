# Cloud Run, with Firestore, Redis and buckets. Fill it in with envsubst: see docs/deploying.md.
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: kinward
  annotations:
    run.googleapis.com/invoker-iam-disabled: "true" # Kinward checks every caller itself
spec:
  template:
    metadata:
      annotations:
        # Workers and the sweeper run between requests, so instances never sleep.
        autoscaling.knative.dev/minScale: "2"
        autoscaling.knative.dev/maxScale: "10"
        run.googleapis.com/cpu-throttling: "false"
        run.googleapis.com/network-interfaces: '[{"network": "default", "subnetwork": "default"}]'
        run.googleapis.com/vpc-access-egress: private-ranges-only
    spec:
      serviceAccountName: kinward@${PROJECT}.iam.gserviceaccount.com
      containerConcurrency: 64
      timeoutSeconds: 60
      containers:
        - image: ${IMAGE}
          ports: [{containerPort: 8000}]
          resources: {limits: {cpu: "1", memory: 2Gi}}
          # No liveness probe: while the store is down, a red flag must still be answered.
          startupProbe: {httpGet: {path: /api/healthz}, periodSeconds: 2, failureThreshold: 30}
          env:
            - {name: GOOGLE_CLOUD_PROJECT, value: "${PROJECT}"}
            - {name: KINWARD_STORE, value: firestore}
            - {name: KINWARD_PUBLIC_URL, value: "${PUBLIC_URL}"}
            - {name: KINWARD_PROXIES, value: "1"}
            - {name: KINWARD_KEY_FOLDER, value: /keys}
            - {name: KINWARD_BLOB_BUCKET, value: "${PROJECT}-blobs"}
            - {name: KINWARD_UPLOAD_BUCKET, value: "${PROJECT}-uploads"}
            - {name: KINWARD_CHECKPOINT_BUCKET, value: "${PROJECT}-checkpoints"}
            - {name: KINWARD_MODEL, value: "${KINWARD_MODEL}"}
            # The disk is memory here, and each new instance would fetch the speech model again.
            - {name: KINWARD_SPEECH_DOWNLOAD, value: "false"}
            - {name: KINWARD_WHATSAPP_FROM, value: "${KINWARD_WHATSAPP_FROM}"}
            - {name: KINWARD_PHONE_FROM, value: "${KINWARD_PHONE_FROM}"}
            - {name: KINWARD_ONCALL_PHONE, value: "${KINWARD_ONCALL_PHONE}"}
            - {name: KINWARD_HEARTBEAT_URL, value: "${KINWARD_HEARTBEAT_URL}"}
            - {name: TWILIO_ACCOUNT_SID, value: "${TWILIO_ACCOUNT_SID}"}
            - name: TWILIO_AUTH_TOKEN
              valueFrom: {secretKeyRef: {name: twilio-auth-token, key: latest}}
            - name: REDIS_URL
              valueFrom: {secretKeyRef: {name: redis-url, key: latest}}
          volumeMounts: [{name: keys, mountPath: /keys}]
      volumes:
        - name: keys
          secret: {secretName: signing-key, items: [{key: latest, path: signing.key}]}
