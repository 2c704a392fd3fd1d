package dev.sinter.engine.function.text;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.document.ReadText;
import dev.sinter.engine.function.document.TextReader;
import dev.sinter.engine.function.document.ValueColumn;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.text.BreakIterator;
import java.util.Locale;

/** Splits a text into sentences and words, as the JDK's {@link BreakIterator} does. */
public final class Sentences extends TextReader {
    private static final DataType TYPE = ArrayType.of(ArrayType.of(DataType.STRING));

    private final PatternCache<Breaks> prepared = new PatternCache<>(Breaks::of);
    private final Slice locale = new Slice();

    private record Breaks(BreakIterator sentences, BreakIterator words) {
        static Breaks of(String tag) {
            Locale locale = Locale.forLanguageTag(tag);
            return new Breaks(BreakIterator.getSentenceInstance(locale), BreakIterator.getWordInstance(locale));
        }
    }

    private enum Splitting implements ReadText.Reading {
        INSTANCE;

        @Override
        public TextReader newReader() {
            return new Sentences();
        }
    }

    private Sentences() {
        super(TYPE);
    }

    @SqlFunction(
            name = "sentences",
            signature = "(string[, language string[, country string]]) -> array<array<string>>",
            doc = "The words of each sentence of a text.")
    static Term sentences(Invocation call) {
        Term text = call.arity(1, 3).argument(0, DataType.STRING);
        Term language = call.function("coalesce", call.argumentOr(1, Literal.of("en")), Literal.of("en"));
        Term tag = call.function(
                "concat_ws", Literal.of("-"), language, call.argumentOr(2, Literal.nullOf(DataType.STRING)));
        return call.apply(new ReadText(call.name(), Splitting.INSTANCE), TYPE, text, tag);
    }

    @Override
    public void pass(Slice argument) {
        locale.set(argument, 0, argument.length());
    }

    @Override
    protected void fill(Slice bytes, ValueColumn result, int position) {
        String text = bytes.toString();
        Breaks breaks = prepared.of(locale);
        breaks.sentences.setText(text);
        result.open(position);
        for (int start = 0, end = breaks.sentences.next();
                end != BreakIterator.DONE;
                start = end, end = breaks.sentences.next()) {
            addWords(text.substring(start, end), breaks.words, result.part(0), result.addElement(position));
        }
    }

    private static void addWords(String sentence, BreakIterator words, ValueColumn result, int position) {
        words.setText(sentence);
        result.open(position);
        for (int start = 0, end = words.next(); end != BreakIterator.DONE; start = end, end = words.next()) {
            if (Character.isLetterOrDigit(sentence.charAt(start))) {
                result.part(0).setString(result.addElement(position), sentence.substring(start, end));
            }
        }
    }
}
