#ifndef Q_MOC_RUN // moc loses its way in raw strings.
#include "tests/fuzz/targets.h"
#endif

#include <QtTest/QTest>

#include <random>

using namespace ramify;
using namespace ramify::fuzz;

namespace {

/// One change of the kind that a bad disk, a slip of the hand or another program makes.
void mutate(std::string& bytes, std::mt19937& random) {
    static constexpr std::array words{"-1", "0", "1e999", "nan", "4294967296", "\"",
                                      "\n", ",", "<",     "[",   "\xFF",       "1e30"};
    const std::size_t at = random() % (bytes.size() + 1);
    const std::size_t length = 1 + random() % 12;
    switch (random() % 5) {
    case 0:
        bytes.erase(at, length);
        break;
    case 1:
        bytes.replace(at, 1, 1, static_cast<char>(random()));
        break;
    case 2:
        bytes.insert(at, bytes.substr(random() % (bytes.size() + 1), 4 * length));
        break;
    case 3:
        bytes.replace(std::min(bytes.size(), bytes.find_first_of("0123456789", at)), 1,
                      words.at(random() % words.size()));
        break;
    default:
        bytes.replace(at, 1, 1, static_cast<char>('0' + random() % 10));
    }
}

} // namespace

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void any_bytes_give_an_error_or_something_sound_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(targets); ++index) {
            QTest::newRow(std::string(targets.at(index).name).c_str()) << index;
        }
    }

    void any_bytes_give_an_error_or_something_sound() {
        QFETCH(int, index);
        const Target& target = targets.at(index);
        std::mt19937 random(index);
        std::array<int, 2> outcomes{};
        for (const std::string& seed : target.seeds()) {
            QVERIFY(target.accepts(seed));
            for (std::size_t round = 0; round < 1500 + seed.size(); ++round) {
                // Cut off at every length first.
                std::string bytes = seed.substr(0, round);
                for (unsigned changes = round < seed.size() ? 0 : 1 + random() % 3; changes > 0; --changes) {
                    mutate(bytes, random);
                }
                try {
                    ++outcomes.at(target.accepts(bytes) ? 1 : 0);
                } catch (const std::exception& error) {
                    QFAIL(error.what() +
                          (" for " + QByteArray::fromStdString(bytes).toPercentEncoding(" <>=\"/,:{}[]")));
                }
            }
        }
        QVERIFY(outcomes[0] > 20 && outcomes[1] > 20);
    }
};

QTEST_APPLESS_MAIN(MutationTest)
#include "mutation_test.moc"
