package tsume.acceptance.shisen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SoundTest extends ShisenBrowserTest {
    /** iOS's rule: a context runs only if it is resumed while one of these events is being handled. */
    private static final String AS_ON_IOS = """
            window.notesHeard = 0;
            window.AudioContext = class extends AudioContext {
              state = 'suspended';
              async resume() {
                window.speaker = this;
                if (['touchend', 'click', 'keydown'].includes(window.event?.type)) this.state = 'running';
              }
            };
            OscillatorNode.prototype.start = function () { notesHeard += this.context.state === 'running' };
            OscillatorNode.prototype.stop = () => {};""";

    @BeforeEach
    void useAPhone() {
        useProfile(phone());
        page.addInitScript(AS_ON_IOS);
    }

    @Test
    void theFirstTapIsHeardAndSoIsTheFirstAfterAnInterruption() {
        open(EASY_7);
        tapAndHear();
        page.evaluate("speaker.state = 'interrupted'; notesHeard = 0");
        tile("A1").tap();
        tapAndHear();
    }

    @Test
    void withSoundOffNoTapStartsTheSpeaker() {
        open("#/");
        button("Settings").click();
        page.getByLabel("Off").check();
        page.reload();
        open(EASY_7);
        tile("A1").tap();
        assertThat(page.evaluate("window.speaker")).isNull();
    }

    private void tapAndHear() {
        tile("A1").tap();
        page.waitForCondition(() -> (boolean) page.evaluate("notesHeard > 0"));
    }
}
