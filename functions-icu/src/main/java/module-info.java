import org.jspecify.annotations.NullMarked;

/** The collation UNICODE and those of locales, from ICU. Nothing is exported. */
@NullMarked
module dev.sinter.functions.icu {
    requires com.ibm.icu;
    requires dev.sinter.spi;
    requires static org.jspecify;

    provides dev.sinter.spi.collation.CollationProvider with
            dev.sinter.functions.icu.IcuCollations;
}
