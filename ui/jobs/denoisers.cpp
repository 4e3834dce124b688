#include "ui/jobs/denoisers.h"

#include <algorithm>

namespace ramify {

std::shared_ptr<const Denoiser> Denoisers::get(const std::string& name_or_path, const RuleSet& rules) {
    const std::scoped_lock lock(mutex_);
    if (!denoiser_ || name_or_path != name_) {
        denoiser_ = std::make_shared<const Denoiser>(load_model(name_or_path), Device::automatic);
        name_ = name_or_path;
        trained_names_.clear();
        std::ranges::transform(denoiser_->model().anatomy.labels, std::back_inserter(trained_names_),
                               &LabelStatistics::name);
    }
    std::vector<std::string> names = trained_names_;
    for (std::string& name : names) {
        if (const int label = rules.find(name); label != none) {
            name = rules.labels[label].name;
        }
    }
    if (!std::ranges::equal(names, denoiser_->model().anatomy.labels, {}, {}, &LabelStatistics::name)) {
        Model model = denoiser_->model();
        for (std::size_t label = 0; label < names.size(); ++label) {
            model.anatomy.labels[label].name = names[label];
        }
        denoiser_ = std::make_shared<const Denoiser>(std::move(model), Device::automatic);
    }
    return denoiser_;
}

void Denoisers::forget() {
    const std::scoped_lock lock(mutex_);
    denoiser_.reset();
}

} // namespace ramify
