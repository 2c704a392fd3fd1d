module org.example.application {
    requires dev.sinter.api;

    exports org.example.application;
}
