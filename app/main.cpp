#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/graph/error.h"

#include <CLI/CLI.hpp>

#include <csignal>

namespace {

using namespace ramify;
using namespace ramify::cli;

const CLI::Validator
    not_negative([](const std::string& text) { return text.starts_with('-') ? "cannot be negative" : ""; },
                 "");

/// A range that keeps out of the help, where it would crowd out the description.
template <class Number>
CLI::Validator within(Number least, Number most) {
    return CLI::Range(least, most).description("");
}

/// Adds a subcommand that runs `command` once its options are parsed.
CLI::App& add(CLI::App& app, const auto& command, Status& status, const std::string& name,
              const std::string& description, const std::string& example) {
    return *app.add_subcommand(name, description)
                ->footer("Example:\n  ramify " + name + " " + example)
                ->callback([&] { status = command.run(); });
}

/// An option that takes one of several words; the first is the default.
template <class Value>
void add_choice(CLI::App& app, const std::string& name, Value& value,
                const std::vector<std::pair<std::string, Value>>& choices, const std::string& description) {
    const auto choose = [&value, choices](const std::string& word) {
        value = std::ranges::find(choices, word, &std::pair<std::string, Value>::first)->second;
    };
    app.add_option_function<std::string>(name, choose, description)
        ->check(CLI::IsMember(choices))
        ->default_str(choices[0].first);
}

void add_compute(CLI::App& app, Compute& command) {
    add_choice(app, "--device", command.device,
               {{"auto", Device::automatic}, {"cpu", Device::cpu}, {"cuda", Device::cuda}},
               "Where the networks run; auto takes CUDA when it is there");
    app.add_option("--threads", command.threads, "CPU threads")->check(within(1, 1024));
}

void add_model(CLI::App& app, Sampling& command) {
    app.add_option("--model", command.model, "A shipped model's name, or a model file")->required();
    app.add_option("--rules", command.rules,
                   "A preset or a rule file to obey in place of the model's own rules");
    add_compute(app, command);
}

void add_draws(CLI::App& app, std::uint64_t& seed, int& resamples) {
    app.add_option("--seed", seed, "The same seed gives the same result")->check(not_negative);
    app.add_option("-k,--resamples", resamples,
                   "More labels that an edge may draw when Omega forbids its first")
        ->check(within(0, 1000));
}

void add_generation(CLI::App& app, GenerateOptions& options) {
    app.add_option("--nodes", options.nodes,
                   "Exactly this many nodes in each; otherwise as in the training data")
        ->check(within(fewest_generated_nodes, most_generated_nodes));
    add_draws(app, options.seed, options.resamples);
    add_choice(app, "--method", options.method,
               {{"ramify", Method::ramify}, {"paper", Method::paper}, {"construct", Method::construct}},
               "The sampler: ours, the paper's, or its baseline that ignores Omega");
    app.add_option("--point-steps", options.point_steps, "Steps of coordinate diffusion")
        ->check(within(2, 10'000));
    app.add_option("--edge-steps", options.edge_steps, "Steps of edge diffusion")->check(within(1, 10'000));
}

void add_mask(CLI::App& app, MaskOptions& mask) {
    app.add_option_function<std::string>(
        "--values", [&mask](const std::string& list) { mask.values = parse_values(list); },
        "In a mask, the values that count, such as 1,4-7,512-; otherwise all but 0");
    app.add_flag_callback(
        "--binary", [&mask] { mask.labels = false; }, "Take no labels from a mask's values");
    app.add_option("--prune", mask.prune,
                   "Scales the length below which a mask's end branch is a spur; 0 keeps all")
        ->check(within(0.0, 100.0));
}

void describe(CLI::App& app, Generate& command) {
    app.add_option("--out", command.out, "The folder to write GraphML files into")->required();
    add_model(app, command);
    app.add_option("--count", command.count, "How many graphs")
        ->check(within(1, std::numeric_limits<int>::max()));
    app.add_option("--first", command.options.index,
                   "The number of the first sample, to split a run over machines")
        ->check(not_negative);
    app.add_option("--with", command.options.variant.with, "Labels that every sample has")
        ->delimiter(',')
        ->default_str("");
    app.add_option("--without", command.options.variant.without, "Labels that no sample has")
        ->delimiter(',')
        ->default_str("");
    add_generation(app, command.options);
}

void describe(CLI::App& app, Amend& command) {
    app.add_option("IN", command.in, "A graph file, or a folder of them")->required();
    app.add_option("--out", command.out, "The file to write, or the folder if IN is one")->required();
    add_model(app, command);
    add_mask(app, command.mask);
}

void describe(CLI::App& app, Linking& command) {
    describe(app, static_cast<Amend&>(command));
    add_draws(app, command.options.seed, command.options.resamples);
}

void describe(CLI::App& app, Evaluate& command) {
    app.add_option("--data", command.data, "A folder of whole graphs that the model was not trained on")
        ->required();
    add_model(app, command);
    app.add_option("--reference", command.reference,
                   "The folder to compare samples with, best the training graphs; otherwise --data");
    app.add_option("--count", command.count,
                   "How many graphs to generate; 0 scores only completion and labelling")
        ->check(not_negative);
    app.add_flag("--generation-only", command.generation_only, "Do not score completion and labelling");
    app.add_option("--html", command.html,
                   "Also write a report with histograms and a contact sheet to this file");
    app.add_flag("--json", command.json, "Print JSON");
    add_generation(app, command.options);
}

void describe(CLI::App& app, Train& command) {
    app.add_option("DIR", command.data, "A folder of whole graphs")->required();
    app.add_option("--out", command.out, "The model file to write, NAME.safetensors")->required();
    app.add_option("--rules", command.rules,
                   "A preset or a rule file; otherwise rules are proposed from the graphs");
    app.add_option("--val", command.validation,
                   "A folder to validate on; otherwise a tenth of DIR is held out");
    app.add_option("--minutes", command.minutes, "How long to train")->check(within(0.001, 1e6));
    app.add_option("--from", command.start, "A model with the same labels to go on from");
    app.add_option("--edge-share", command.edge_share, "The share of the time for the edge network")
        ->check(within(0.0, 1.0));
    add_choice(app, "--noise", command.noise,
               {{"deletion", EdgeNoise::deletion}, {"uniform", EdgeNoise::uniform}},
               "The noise on edges; uniform is the paper's baseline, which only generates");
    app.add_option("--credit", command.credit, "Whose data this is, for the model's card");
    app.add_option("--seed", command.seed, "Seeds the first weights and the examples");
    add_compute(app, command);
}

void describe(CLI::App& app, Convert& command) {
    app.add_option("FILES", command.paths,
                   "IN... OUT: files, masks or folders, and then the file or folder to write")
        ->required()
        ->expected(2, -1)
        ->default_str("");
    app.add_option("--rules", command.rules, "A preset or a rule file that names label numbers");
    app.add_flag("--simplify", command.simplify, "Make each densely sampled branch one edge");
    app.add_option("--to", command.to, "Write each input into the folder OUT with this ending, such as swc");
    app.add_option("--like", command.like, "An image whose grid a written volume gets")
        ->excludes(
            app.add_option("--spacing", command.spacing, "The voxel size of a written volume: S or X,Y,Z"));
    app.add_option("--threads", command.threads, "CPU threads")->check(within(1, 1024));
    add_mask(app, command.mask);
}

void describe(CLI::App& app, Check& command) {
    add_mask(app, command.mask);
    app.add_option("IN", command.in, "A graph file, or a folder of them")->required();
    app.add_option("--rules", command.rules, "A preset's name, or a rule file")->required();
    app.add_flag("--json", command.json, "Print JSON");
}

void describe(CLI::App& app, Info& command) {
    app.add_option("FILE", command.file, "A graph file, a model file or a shipped model's name")->required();
    app.add_option("--rules", command.rules, "A preset or a rule file that names label numbers");
    add_mask(app, command.mask);
    app.add_flag("--json", command.json, "Print JSON");
}

std::string as_typed(int argc, char** argv) {
    std::string line = "ramify";
    for (const std::string_view word : std::span(argv, argc).subspan(1)) {
        const std::string quote = word.find(' ') == std::string_view::npos ? "" : "\"";
        line.append(" ").append(quote).append(word).append(quote);
    }
    return line;
}

int run(int argc, char** argv) {
    CLI::App app("Generates, completes, labels and checks 3D anatomical graphs.", "ramify");
    app.set_version_flag("--version", "ramify " RAMIFY_VERSION);
    app.require_subcommand(0, 1)->option_defaults()->always_capture_default();
    app.get_formatter()->enable_footer_formatting(false);
    app.footer("`ramify COMMAND --help` gives a command's options and an example.\n"
               "Exit status: 0 done, 1 rules violated, 2 bad input or usage.");

    Status status = done;
    Generate generating;
    generating.command_line = as_typed(argc, argv);
    describe(add(app, generating, status, "generate", "Draw new graphs from a model",
                 "--model airway --count 10 --nodes 128 --out airways"),
             generating);
    Complete completing;
    describe(add(app, completing, status, "complete", "Add the links that a graph is missing",
                 "broken.graphml --model circle-of-willis --out mended.graphml"),
             completing);
    cli::Repair repairing;
    describe(add(app, repairing, status, "repair",
                 "Relabel and delete until a graph is valid, and complete it",
                 "traced.graphml --model airway --out repaired.graphml"),
             repairing);
    cli::Label labelling;
    describe(add(app, labelling, status, "label", "Label the edges that have no label",
                 "traced.graphml --model circle-of-willis --out labelled.graphml"),
             labelling);
    Check checking;
    describe(
        add(app, checking, status, "check", "List where graphs break a rule set", "airways --rules airway"),
        checking);
    Info informing;
    describe(add(app, informing, status, "info", "Describe a graph or a model", "mended.graphml --json"),
             informing);
    Convert converting;
    describe(add(app, converting, status, "convert", "Turn masks and graphs into another format",
                 "scan.nii.gz scan.graphml --rules circle-of-willis --simplify"),
             converting);
    Train training;
    training.command_line = as_typed(argc, argv);
    describe(add(app, training, status, "train", "Train a model; the same command resumes it after a stop",
                 "my-airways --rules airway --minutes 30 --out mine.safetensors"),
             training);
    Evaluate evaluating;
    describe(add(app, evaluating, status, "evaluate", "Score a model's completions and samples",
                 "--model airway --data held-out-airways"),
             evaluating);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? done : bad_input;
    }
    if (app.get_subcommands().empty()) {
        say(app.help());
        return bad_input;
    }
    return status;
}

} // namespace

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file size is then reported like a full disk.
    try {
        const int status = run(argc, argv);
        if (!std::cout.flush()) {
            throw Error("cannot write to standard output");
        }
        return status;
    } catch (const std::exception& error) {
        complain(error.what());
        return bad_input;
    }
}
