# Sample Prometheus alerts. docs/runbook.md says what to do about each.
# Any process answers for the whole service, so scrape one address, as the job "kinward".
groups:
  - name: kinward
    rules:
      - alert: KinwardDown
        expr: up{job="kinward"} == 0 or kinward_sweepers == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: Kinward or its store is not answering}
      - alert: EmergencyUnowned
        expr: kinward_oldest_unowned_emergency_seconds > 600
        labels: {severity: page}
        annotations: {summary: Nobody is going to her after ten minutes}
      - alert: UrgentWorkWaiting
        expr: >
          kinward_oldest_waiting_event_seconds{queue="urgent"} > 30
          or kinward_oldest_overdue_work_seconds{queue="urgent"} > 30
        labels: {severity: page}
        annotations: {summary: Part of an emergency has waited for half a minute}
      - alert: LedgerBroken
        expr: kinward_ledger_broken == 1
        labels: {severity: page}
        annotations: {summary: The store no longer follows from its last checkpoint}
      - alert: Backlog
        expr: kinward_oldest_waiting_event_seconds{queue="normal"} > 300
        for: 5m
        labels: {severity: ticket}
        annotations: {summary: Ordinary messages are waiting for five minutes}
      - alert: SlowToAPerson
        expr: histogram_quantile(0.9, rate(kinward_time_to_a_person_seconds_bucket[1d])) > 600
        labels: {severity: ticket}
        annotations: {summary: One emergency in ten takes over ten minutes to find a person}
      - alert: MessagesUndelivered
        expr: >
          sum(increase(kinward_messages_undelivered_total[1h]))
          > 2 + 0.05 * sum(increase(kinward_messages_sent_total[1h]))
        labels: {severity: ticket}
        annotations: {summary: More than one message in twenty reaches nobody}
      - alert: DailyCapNear
        expr: kinward_routine_messages_today > 0.8 * kinward_routine_messages_cap
        labels: {severity: ticket}
        annotations: {summary: Four fifths of today's cap on messages is used}
      - alert: ModelFailing
        expr: >
          sum(increase(kinward_model_calls_total{outcome!="used"}[15m]))
          > 2 + 0.2 * sum(increase(kinward_model_calls_total[15m]))
        labels: {severity: ticket}
        annotations: {summary: The model's answers are not usable}
      - alert: ModelUseHigh
        expr: sum(increase(kinward_model_tokens_total[1d])) > 50000 * max(kinward_households)
        labels: {severity: ticket}
        annotations: {summary: "The model is using over 50,000 tokens a household a day"}
      - alert: CheckpointStale
        expr: time() - kinward_checkpoint_timestamp_seconds > 3 * 3600
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: No checkpoint has been written for three hours}
