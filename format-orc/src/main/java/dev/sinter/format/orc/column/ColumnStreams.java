package dev.sinter.format.orc.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.orc.decode.IntegerRleV1;
import dev.sinter.format.orc.decode.IntegerRleV2;
import dev.sinter.format.orc.decode.Lookahead;
import dev.sinter.format.orc.decode.RleDecoder;
import dev.sinter.format.orc.file.FileColumn;
import dev.sinter.format.orc.file.StreamInput;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.format.orc.shaded.orc.OrcProto.ColumnEncoding;
import dev.sinter.format.orc.shaded.orc.OrcProto.Stream;

/**
 * Opens the streams of one column in one stripe.
 *
 * @param readWhole whether no rows are expected to be skipped
 */
record ColumnStreams(Stripe stripe, FileColumn column, boolean readWhole) {
    StreamInput open(Stream.Kind kind) {
        return stripe.stream(column, kind, readWhole);
    }

    RleDecoder signed(Stream.Kind kind) throws DamageException {
        return integers(kind, true);
    }

    RleDecoder unsigned(Stream.Kind kind) throws DamageException {
        return integers(kind, false);
    }

    Lookahead lengths() throws DamageException {
        return new Lookahead(unsigned(Stream.Kind.LENGTH));
    }

    boolean hasDictionary() throws DamageException {
        ColumnEncoding.Kind encoding = stripe.encoding(column).getKind();
        return encoding == ColumnEncoding.Kind.DICTIONARY || encoding == ColumnEncoding.Kind.DICTIONARY_V2;
    }

    private RleDecoder integers(Stream.Kind kind, boolean signed) throws DamageException {
        return switch (stripe.encoding(column).getKind()) {
            case DIRECT, DICTIONARY -> new IntegerRleV1(open(kind), signed);
            case DIRECT_V2, DICTIONARY_V2 -> new IntegerRleV2(open(kind), signed);
        };
    }
}
