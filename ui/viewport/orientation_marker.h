#pragma once

#include <QMatrix4x4>
#include <QWidget>

namespace ramify {

/// Three arms that turn with the camera: to the patient's Left, Anterior and Superior, or along x, y and z
/// when the graph's space is unknown.
class OrientationMarker : public QWidget {
public:
    OrientationMarker();

    void set_space(const std::string& space);
    void set_rotation(const QMatrix4x4& graph_to_view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString letters_ = "xyz";
    QVector3D signs_{1, 1, 1}; ///< Which way along each of the graph's axes its arm points.
    QMatrix4x4 rotation_;
};

} // namespace ramify
