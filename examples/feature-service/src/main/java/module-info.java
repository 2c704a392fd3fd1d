module org.example.features {
    requires dev.sinter.embedded;
    requires jdk.httpserver;
}
