package dev.sinter.format.orc.file;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.format.orc.shaded.orc.OrcProto;
import dev.sinter.format.orc.shaded.orc.OrcProto.CalendarKind;
import dev.sinter.format.orc.shaded.orc.OrcProto.Footer;
import dev.sinter.format.orc.shaded.orc.OrcProto.Metadata;
import dev.sinter.format.orc.shaded.orc.OrcProto.PostScript;
import dev.sinter.format.orc.shaded.orc.OrcProto.StripeInformation;
import dev.sinter.format.orc.shaded.orc.OrcProto.StripeStatistics;
import dev.sinter.format.orc.shaded.protobuf.InvalidProtocolBufferException;
import dev.sinter.types.CharType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * What the end of a file says about it, checked against the file's size. Threads may share it.
 *
 * @param root a struct, whatever the file's own root is
 * @param metadataStart where the statistics of the stripes lie
 * @param trimsChars whether {@code char(n)} columns are read without their trailing spaces
 */
public record FileTail(
        PostScript postScript, Footer footer, FileColumn root, long rows, long metadataStart, boolean trimsChars) {
    private static final String MAGIC = "ORC";
    private static final int FIRST_READ_SIZE = 8 << 10;

    public static FileTail read(OpenFile file, boolean trimsChars) throws IOException {
        if (file.size() <= MAGIC.length()) {
            throw notOrc(file);
        }
        byte[] tail = file.readTail((int) Math.min(file.size(), FIRST_READ_SIZE));
        int postScriptLength = tail[tail.length - 1] & 0xff;
        PostScript postScript = postScript(file, tail, postScriptLength);
        long footerStart = file.size() - 1 - postScriptLength - postScript.getFooterLength();
        long metadataStart = footerStart - postScript.getMetadataLength();
        if ((postScript.getFooterLength() | postScript.getMetadataLength() | footerStart | metadataStart) < 0) {
            throw new DamageException("its footer claims to be longer than the file");
        }
        requireKnownVersion(file, postScript.getVersionList());
        file.configure(postScript);
        Footer footer = file.parse(Footer.parser(), footerStart, postScript.getFooterLength());
        return new FileTail(
                postScript, footer, FileColumn.root(footer), rows(footer, metadataStart), metadataStart, trimsChars);
    }

    private static PostScript postScript(OpenFile file, byte[] tail, int length) throws IOException {
        if (length >= tail.length) {
            throw notOrc(file);
        }
        PostScript postScript;
        try {
            postScript = PostScript.parser().parseFrom(tail, tail.length - 1 - length, length);
        } catch (InvalidProtocolBufferException e) {
            throw notOrc(file);
        }
        // The oldest files have the magic only at their start.
        boolean marked = postScript.hasMagic() ? postScript.getMagic().equals(MAGIC) : startsWithMagic(file);
        if (!marked || !postScript.hasFooterLength()) {
            throw notOrc(file);
        }
        return postScript;
    }

    private static boolean startsWithMagic(OpenFile file) throws IOException {
        int length = MAGIC.length();
        return file.size() >= length
                && new String(file.readChunk(0, length), 0, length, StandardCharsets.US_ASCII).equals(MAGIC);
    }

    private static DamageException notOrc(OpenFile file) throws IOException {
        return new DamageException(
                startsWithMagic(file)
                        ? "it is cut short, damaged at its end, or still being written"
                        : "it is not an ORC file");
    }

    private static void requireKnownVersion(OpenFile file, List<Integer> version) {
        if (!version.isEmpty() && version.get(0) != 0 && !isPreview(version)) {
            throw ReadErrors.unsupported(
                    file.location(), "ORC format version " + version, "Write the file as version 0.12.");
        }
    }

    private static boolean isPreview(List<Integer> version) {
        return version.equals(List.of(1, 9999));
    }

    private static long rows(Footer footer, long stripesEnd) throws DamageException {
        long rows = 0;
        for (StripeInformation stripe : footer.getStripesList()) {
            long end = 0;
            for (long part : new long[] {
                stripe.getOffset(), stripe.getIndexLength(), stripe.getDataLength(), stripe.getFooterLength()
            }) {
                if (part < 0 || part > stripesEnd - end) {
                    throw new DamageException("a stripe lies outside the file");
                }
                end += part;
            }
            rows += stripe.getNumberOfRows();
            if ((rows | stripe.getNumberOfRows()) < 0) {
                throw new DamageException("a stripe has an impossible number of rows");
            }
        }
        // Some writers leave the total out.
        if (footer.getNumberOfRows() != 0 && footer.getNumberOfRows() != rows) {
            throw new DamageException("its stripes and its footer disagree on the number of rows");
        }
        return rows;
    }

    /** Returns whether days and times before 1582 count by the Gregorian calendar, and not by the Julian. */
    public boolean isProleptic() {
        return footer.getCalendar() == CalendarKind.PROLEPTIC_GREGORIAN;
    }

    /** Returns whether decimals of up to 18 digits are stored as integer runs, as in the preview of format 2. */
    public boolean hasDecimalRuns() {
        return isPreview(postScript.getVersionList());
    }

    /** Returns the file's columns as a table's. */
    public StructType schema() {
        List<StructField> fields = new ArrayList<>(((StructType) root().type()).fields());
        for (int i = 0; i < fields.size(); i++) {
            int length = charLength(root().children().get(i));
            if (length > 0) {
                fields.set(i, StructField.of(fields.get(i).name(), CharType.of(length)));
            }
        }
        return StructType.of(fields);
    }

    /** Returns this tail with the file's columns named as a table names them. */
    public FileTail withNamesOf(StructType table) {
        StructType names = PositionalColumns.rename((StructType) root.type(), table);
        FileColumn renamed = new FileColumn(root.id(), root.kind(), names, root.children(), root.unsupported());
        return new FileTail(postScript, footer, renamed, rows, metadataStart, trimsChars);
    }

    /** Returns n for a column of type {@code char(n)}, and otherwise 0. */
    public int charLength(FileColumn column) {
        return column.kind() == OrcProto.Type.Kind.CHAR
                ? Math.max(0, footer.getTypes(column.id()).getMaximumLength())
                : 0;
    }

    /** Returns whether a column's values, and so its statistics, have other trailing spaces than they are read with. */
    public boolean changesPadding(FileColumn column) {
        return charLength(column) > 0 && trimsChars == WriterTraits.of(this).padsChars();
    }

    /** Returns whether a column of integers is known to hold none beyond its type. */
    public boolean fitsItsType(FileColumn column) {
        return column.integerBits() == Long.SIZE
                || (column.id() < footer.getStatisticsCount() && column.fits(footer.getStatistics(column.id())));
    }

    /** Returns the number of rows in a row group, or 0 if there is no row index. */
    public int rowGroupSize() {
        return Math.max(0, footer.getRowIndexStride());
    }

    /** Returns the statistics of each stripe, or none if the file does not have them all. */
    public List<StripeStatistics> stripeStatistics(OpenFile file) throws IOException {
        file.configure(postScript);
        List<StripeStatistics> statistics = file.parse(Metadata.parser(), metadataStart, postScript.getMetadataLength())
                .getStripeStatsList();
        return statistics.size() == footer.getStripesCount() ? statistics : List.of();
    }
}
