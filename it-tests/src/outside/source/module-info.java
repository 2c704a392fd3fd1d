module org.example.source {
    requires dev.sinter.spi;

    provides dev.sinter.spi.format.Format with
            org.example.source.SquaresFormat;
}
