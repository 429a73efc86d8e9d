import { engine, retry } from "../engine/engine.js";
import { t, worded } from "../words/catalogue.js";
import { Button } from "./Button.jsx";
import { dismiss, notices } from "./notices.js";

export function NoticeList() {
  const { failure } = engine.value;
  return (
    <div class="notices" aria-live="polite">
      {failure && (
        <div class="notice bar">
          <p class="words">{worded(failure)}</p>
          <Button label={t("Retry")} look="primary" run={retry} />
        </div>
      )}
      {notices.value.map(({ said, topic, action }) => (
        <div class="notice bar" key={topic}>
          <p class="words">{worded(said)}</p>
          {action && <Button label={worded(action.label)} run={action.run} />}
          <Button label={t("Dismiss")} icon="close" look="icon" run={() => dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}
