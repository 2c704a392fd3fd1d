package dev.sinter.cli.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TerminalTextTest {
    @Test
    void widthCountsWhatAReaderSees() {
        assertEquals(4, TerminalText.width("café"));
        assertEquals(4, TerminalText.width("cafe\u0301"));
        assertEquals(6, TerminalText.width("한국어"));
        assertEquals(2, TerminalText.width("👩\u200D👩\u200D👧"));
        assertEquals(2, TerminalText.width("🇵🇹"));
        assertEquals(2, TerminalText.width("a\u200Bb"));
    }

    @Test
    void nothingThatATerminalObeysIsLeftBare() {
        assertEquals("\\u001b[2J\\u009b\\u202e\\t", TerminalText.escape("\u001b[2J\u009b\u202e\t"));
    }
}
