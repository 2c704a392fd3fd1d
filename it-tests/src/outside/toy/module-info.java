module org.example.toy {
    requires dev.sinter.spi;
    requires java.compiler;

    provides dev.sinter.spi.backend.Backend with
            org.example.toy.JavacBackend;
}
