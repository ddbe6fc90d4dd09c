// Records in the page where the browser can. Otherwise the file field stays, and takes a recording.
const form = document.querySelector("#note");
const button = document.querySelector("#record");
const field = document.querySelector("#voice");
const LONGEST = 120_000;

async function record() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream);
  recorder.ondataavailable = ({ data }) => {
    stream.getTracks().forEach((track) => track.stop());
    const files = new DataTransfer();
    files.items.add(new File([data], "note", { type: data.type }));
    form.voice.files = files.files;
    button.disabled = true;
    button.textContent = "Listening to it…";
    form.submit();
  };
  recorder.start();
  setTimeout(() => recorder.stop(), LONGEST);
  button.textContent = "Stop, and show me the words";
  button.onclick = () => recorder.stop();
}

function offer(recording) {
  button.hidden = !recording;
  field.hidden = recording;
}

offer(Boolean(navigator.mediaDevices && window.MediaRecorder));
button.onclick = () => record().catch(() => offer(false));
