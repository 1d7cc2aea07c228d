// A stand-in for speechSynthesis, with the faults of real ones. `window.said` lists what is heard.

/**
 * Its voices come late, as Chrome's do. Like iOS it is silent unless its first utterance is in a gesture,
 * and like Safari before 27 it cancels late, taking with it what has been asked for meanwhile.
 */
export function standInForVoices(page) {
  return page.addInitScript(() => {
    let [voices, isUnlocked, cancels] = [[], false, 0];
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const synthesis = Object.assign(new EventTarget(), {
      speaking: false,
      getVoices() {
        window.wasAskedForVoices = true;
        return voices;
      },
      cancel() {
        if (synthesis.speaking) window.said.push("(cut)");
        synthesis.speaking = false;
        cancels++;
        setTimeout(() => cancels--, 20);
      },
      speak({ text, voice, onstart }) {
        isUnlocked ||= Boolean(window.event?.isTrusted && /click|key|touch/.test(window.event.type));
        if (!isUnlocked || !text || cancels > 0) return;
        synthesis.speaking = true;
        window.said.push(`${voice.name}: ${text}`);
        setTimeout(onstart);
      },
    });
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    window.install = (more) => {
      voices = more.map(([name, lang, localService]) => ({ name, lang, localService, voiceURI: name, default: false }));
      synthesis.dispatchEvent(new Event("voiceschanged"));
    };
  });
}

export function lastSaid(page, start) {
  return page.waitForFunction((start) => window.said.at(-1)?.startsWith(start), start);
}
