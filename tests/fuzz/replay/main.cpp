#include <QDirIterator>
#include <QFile>

#include <cstdint>
#include <iostream>
#include <span>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

/// Stands in for libFuzzer: gives the target each file in the folders named.
int main(int argc, char* argv[])
{
    int replayed = 0;
    for (const char* folder : std::span(argv, argc).subspan(1)) {
        QDirIterator files(QFile::decodeName(folder), QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile file(files.next());
            std::cerr << file.fileName().toStdString() << '\n';
            if (!file.open(QIODevice::ReadOnly)) {
                return 1;
            }
            const QByteArray bytes = file.readAll();
            LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                                   bytes.size());
            ++replayed;
        }
    }
    return replayed > 0 ? 0 : 1;
}
